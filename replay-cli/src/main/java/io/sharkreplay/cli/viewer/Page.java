package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.json.WorldJson;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.TurnEvents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A page for one run, or for two of the same board, in the display language. data.js has the types of its JSON. */
public final class Page {
    /** The starts of the keys of the texts that the script puts together. */
    private static final List<String> SCRIPT_TEXTS = List.of("page.", "event.", "world.direction.");

    private final String game;
    private final List<PageRun> runs;
    private final @Nullable PageComparison comparison;
    private final PageRange range;

    private Page(String game, List<PageRun> runs, @Nullable PageComparison comparison, PageRange asked)
            throws IOException {
        this.game = game;
        this.runs = runs;
        this.comparison = comparison;
        int lastTurn = 0;
        for (PageRun run : runs) {
            lastTurn = Math.max(lastTurn, run.replay().lastTurn());
        }
        range = asked.endingBy(lastTurn);
    }

    /**
     * A page that is yet to be rendered.
     *
     * @throws IllegalArgumentException if no run reaches the range's first turn
     */
    public static Page of(PageRuns runs, PageRange range, Catalog catalog) throws IOException {
        List<PageRun> shown = runs.list();
        String game = runs.scenario().game();
        PageComparison comparison = shown.size() == 1
                ? null
                : PageComparison.of(shown.get(0).replay(), shown.get(1).replay(), catalog);
        return new Page(catalog.findGame(game).map(Game::title).orElse(game), shown, comparison, range);
    }

    /** What it shows. */
    public PageRange range() {
        return range;
    }

    /**
     * The whole file.
     *
     * @throws IllegalArgumentException if the part is too large for a page
     */
    public String render() throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (Json out = new Json(data)) {
            writeData(out);
        }
        String names = runs.stream().map(run -> Style.printable(run.name())).collect(joining(", "));
        return Template.fill(Messages.get("page.title", names, game), data.toString(US_ASCII));
    }

    private void writeData(Json out) throws IOException {
        RunHeader first = runs.get(0).replay().header();
        Board board = first.scenario().board();
        Window window = range.window();
        out.begin().put("game", game).put("size", board.size()).put("sharkCount", board.sharkCount());
        out.put("from", range.from()).put("to", range.to());
        out.begin("window").put("row", window.row()).put("col", window.col());
        out.put("height", window.height()).put("width", window.width()).end();
        if (comparison != null) {
            comparison.write(first, runs.get(1).replay().header(), out.begin("finding"));
            out.end();
        }
        out.beginArray("runs");
        for (int i = 0; i < runs.size(); i++) {
            PageRun run = runs.get(i);
            writeRun(
                    run,
                    comparison == null ? WindowRecorder.Marked.none() : comparison.marked(run.replay(), i == 0),
                    out);
        }
        writeTexts(out.endArray().begin("texts"));
        out.end().end();
    }

    private void writeRun(PageRun run, WindowRecorder.Marked marked, Json out) throws IOException {
        RunHeader header = run.replay().header();
        boolean isTrace = !header.observed().contains(Aspect.EVENTS);
        out.begin()
                .put("name", Style.printable(run.name()))
                .put("solver", RunText.solver(header))
                .put("answer", RunText.outcome(run.replay().outcome()))
                .put("traced", isTrace ? RunText.aspects(header.observed()) : null)
                .put("lastTurn", run.replay().lastTurn());
        Cursor cursor = run.replay().cursorAt(range.from());
        WorldJson.writeFields(
                cursor.world(), new TurnEvents(cursor.world().size()), range.window(), out.begin("start"));
        PackedEvents events = WindowRecorder.record(run.name(), cursor, range, marked);
        out.end().put("turns", events.turns()).put("events", events.pack()).end();
    }

    private static void writeTexts(Json out) throws IOException {
        for (String start : SCRIPT_TEXTS) {
            ResourceBundle bundle =
                    Messages.bundle(start.substring(0, start.indexOf('.')), Locale.getDefault(Locale.Category.DISPLAY));
            for (String key : new TreeSet<>(bundle.keySet())) {
                if (key.startsWith(start)) {
                    out.put(key, bundle.getString(key));
                }
            }
        }
    }
}
