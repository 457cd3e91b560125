package io.sharkreplay.cli.viewer;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import j2html.tags.DomContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A page for one run, or for two of the same board, in the display language. data.js has the types of its JSON. */
public final class Page {

    private final Catalog catalog;
    private final Scenario scenario;
    private final Optional<Game> game;
    private final List<PageRun> runs;
    private final PageRange range;
    private final GameFacts facts;
    private final @Nullable PageComparison comparison;

    private Page(PageRuns shown, PageRange asked, Catalog catalog) throws IOException {
        this.catalog = catalog;
        scenario = shown.scenario();
        game = catalog.findGame(scenario.game());
        runs = shown.list();
        int lastTurn = 0;
        for (PageRun run : runs) {
            lastTurn = Math.max(lastTurn, run.replay().lastTurn());
        }
        range = asked.endingBy(lastTurn);
        comparison = runs.size() == 1 ? null : PageComparison.of(runs.get(0), runs.get(1), range, catalog);
        facts = catalog.facts(runs.get(0).replay().header());
        new PageLimits(runs, comparison == null ? Optional.empty() : comparison.difference(), facts).check(range);
    }

    /**
     * A page that is yet to be rendered.
     *
     * @throws IllegalArgumentException if no run reaches the range's first turn, or the range is too large for a page
     */
    public static Page of(PageRuns runs, PageRange range, Catalog catalog) throws IOException {
        return new Page(runs, range, catalog);
    }

    /**
     * The whole file for all turns and cells of one replay, or of two of the same board.
     *
     * @param rewording puts a command's own words in place of the usual ones
     * @throws IllegalArgumentException if they are too large for a page
     */
    public static String renderWhole(List<Path> replays, Catalog catalog, UnaryOperator<PageReport> rewording)
            throws IOException {
        try (PageRuns runs = new PageRuns()) {
            for (Path replay : replays) {
                runs.open(replay);
            }
            Page page = of(
                    runs,
                    PageRange.of(0, Simulation.MAX_TURNS, null, runs.scenario().board()),
                    catalog);
            return page.render(rewording.apply(page.usualReport()));
        }
    }

    /** What it shows. */
    public PageRange range() {
        return range;
    }

    /** The whole file. */
    public String render() throws IOException {
        return render(usualReport());
    }

    private PageReport usualReport() throws IOException {
        List<RunLabel> labels = new ArrayList<>();
        for (PageRun run : runs) {
            labels.add(run.label());
        }
        String names = runs.stream().map(run -> Style.printable(run.name())).collect(joining(", "));
        DomContent verdict = comparison == null ? each() : h2(comparison.headline());
        return new PageReport(Messages.get("page.title", names, gameTitle()), verdict, each(), labels, 0);
    }

    private String render(PageReport report) throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (Json out = new Json(data)) {
            writeData(report, out);
        }
        return Template.player(report, data.toString(US_ASCII));
    }

    private String gameTitle() {
        return Style.printable(game.map(Game::title)
                .or(() -> scenario.board().schema().text("title"))
                .orElse(scenario.game()));
    }

    private void writeData(PageReport report, Json out) throws IOException {
        Board board = scenario.board();
        Window window = range.window();
        out.begin().put("game", gameTitle()).put("rows", board.rows()).put("columns", board.columns());
        out.put("sharkCount", board.schema().isEmpty() ? OptionalInt.of(board.sharkCount()) : OptionalInt.empty());
        out.put("hasSpeeds", board.hasSpeeds()).put("isBestLine", facts.isBestLine());
        out.put("from", range.from())
                .put("to", range.to())
                .put("base", report.base())
                .put("openAt", report.openAt());
        out.put("inputCountsFromOne", facts.inputCountsFromOne());
        out.begin("window").put("row", window.row()).put("col", window.col());
        out.put("height", window.height()).put("width", window.width()).end();
        PageComparison shown = report.turnsAgree() ? null : comparison;
        if (shown != null) {
            shown.write(facts, window, report.base(), out.begin("finding"));
            out.end();
        }
        if (report.stepping().orElse(null) instanceof Stepping.Recorded recorded) {
            out.put("recording", recorded.recording().steps().isEmpty() ? null : PackedSteps.pack(recorded));
        }
        out.beginArray("runs");
        for (int i = 0; i < runs.size(); i++) {
            PageRun run = runs.get(i);
            writeWords(run, report.labels().get(i), out.begin());
            new RunRecorder(run.replay(), range, catalog, report.base())
                    .write(shown == null ? RunRecorder.Disputed.none() : shown.disputed(run.replay(), i == 0), out);
            out.end();
        }
        PageVocabulary.write(board.schema(), facts, out.endArray());
        out.end();
    }

    private void writeWords(PageRun run, RunLabel label, Json out) throws IOException {
        RunHeader header = run.replay().header();
        out.put("title", label.title())
                .put("origin", label.origin())
                .put("answer", label.answer())
                .put("ending", run.ending())
                .putStrings("cautions", run.cautions(game.map(Game::turnLimit).orElse(header.turnLimit())))
                .put("traced", run.isTrace() ? RunText.aspects(header.observed()) : null)
                .put(
                        "lastTurn",
                        run.isUnfinished()
                                ? OptionalInt.empty()
                                : OptionalInt.of(run.replay().lastTurn()));
    }
}
