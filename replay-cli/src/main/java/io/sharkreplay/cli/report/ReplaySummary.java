package io.sharkreplay.cli.report;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What {@code info} says of a file, and what {@code record} and {@code recover} say of the one that they wrote. */
public record ReplaySummary(
        Path file, long bytes, RunHeader header, int turns, Outcome outcome, Map<EventType, Long> events) {
    public static ReplaySummary of(Path file, Replay replay) throws IOException {
        return new ReplaySummary(
                file, Files.size(file), replay.header(), replay.lastTurn(), replay.outcome(), replay.eventCounts());
    }

    /** Whether this is, under any name, where standard output leads. */
    public static boolean isStandardOutput(Path file) {
        try {
            return Files.isSameFile(file, Path.of("/dev/stdout"));
        } catch (IOException noSuchDevice) {
            return false;
        }
    }

    /** On the error stream if the replay itself is on standard output, which the summary would damage. */
    public void print(Catalog catalog, boolean json, Terminal terminal) throws IOException {
        if (!isStandardOutput(file)) {
            printOn(terminal, catalog, json);
            return;
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Terminal aside = new Terminal(terminal.in(), text, text, terminal.device());
        aside.setColour(Terminal.Colour.NEVER);
        printOn(aside, catalog, json);
        aside.flush();
        terminal.note(text.toString(terminal.device().charset()));
    }

    /** For one file among many. */
    public void printLine(Terminal terminal) {
        terminal.println(Style.printable(file.toString()) + ": " + Messages.get("cli.turnCount", turns) + ", "
                + Messages.get("cli.answerIs", RunText.outcome(outcome)));
    }

    private void printOn(Terminal terminal, Catalog catalog, boolean json) throws IOException {
        if (json) {
            printJson(header.layers(catalog.facts(header)), terminal);
        } else {
            printText(catalog, terminal);
        }
    }

    private void printText(Catalog catalog, Terminal terminal) {
        Board board = header.scenario().board();
        LayerWords words = new LayerWords(board.schema());
        String game = catalog.findGame(header.scenario().game())
                .map(Game::title)
                .or(() -> words.text("title"))
                .orElse(header.scenario().game());
        String name = Style.printable(file.toString());
        Table table = new Table()
                // What went into a pipe has no size to ask for.
                .row(Messages.get("cli.label.file"), bytes == 0 ? name : Messages.get("cli.fileSize", name, bytes))
                .row(
                        Messages.get("cli.label.game"),
                        Messages.get(
                                board.schema().isEmpty() ? "cli.gameAndBoard" : "cli.gameAndSize",
                                Style.printable(game),
                                board.rows(),
                                board.columns(),
                                board.sharkCount()));
        if (!board.schema().isEmpty()) {
            table.row(Messages.get("cli.label.layers"), named(header.layers().layers(), words::layer))
                    .row(Messages.get("cli.label.phases"), named(board.schema().phases(), words::phase));
        }
        table.row(Messages.get("cli.label.solver"), RunText.solver(header));
        header.forkedAt()
                .ifPresent(turn -> table.row(Messages.get("cli.label.fork"), Messages.get("cli.forkedAt", turn)));
        if (!header.observed().contains(Aspect.EVENTS)) {
            table.row(Messages.get("cli.label.observed"), RunText.aspects(header.observed()));
        }
        table.row(Messages.get("cli.label.turns"), Integer.toString(turns))
                .row(Messages.get("cli.label.events"), eventCounts())
                .row(
                        Messages.get("cli.label.answer"),
                        terminal.style().bold(RunText.outcome(outcome)) + meaningOfAnswer(words))
                .lines()
                .forEach(terminal::println);
    }

    /** The names that options and JSON use, each with the game's word for it if that is another. */
    private static <T> String named(List<T> declared, Function<T, String> title) {
        return declared.stream()
                .map(item -> title.apply(item).equalsIgnoreCase(item.toString())
                        ? item.toString()
                        : item + " (" + title.apply(item) + ")")
                .collect(Collectors.joining(", "));
    }

    private String meaningOfAnswer(LayerWords words) {
        List<String> meanings = new ArrayList<>();
        for (int number = 1;
                outcome.ending() == Ending.FINISHED
                        && number <= 1 + outcome.furtherNumbers().size();
                number++) {
            words.text("answer." + number).ifPresent(meanings::add);
        }
        return meanings.isEmpty() ? "" : " (" + String.join("; ", meanings) + ")";
    }

    private String eventCounts() {
        List<String> parts = new ArrayList<>();
        long total = 0;
        for (EventType type : EventType.values()) {
            if (count(type) > 0) {
                parts.add(type.label() + " " + count(type));
                total += count(type);
            }
        }
        return parts.isEmpty() ? "0" : total + " (" + String.join(", ", parts) + ")";
    }

    private void printJson(Schema shown, Terminal terminal) throws IOException {
        try (Json out = new Json(terminal)) {
            out.begin()
                    .put("file", file.toString())
                    .put("bytes", bytes)
                    .put("game", header.scenario().game())
                    .put("size", header.scenario().board().size())
                    .put("rows", header.scenario().board().rows())
                    .put("columns", header.scenario().board().columns())
                    .put("sharks", header.scenario().board().sharkCount())
                    .put("solver", header.solver())
                    .put("solverVersion", header.solverVersion())
                    .putStrings(
                            "observed",
                            header.observed().stream()
                                    .sorted()
                                    .map(Aspect::name)
                                    .toList())
                    .put("turnLimit", header.turnLimit())
                    .put("turns", turns)
                    .put("ending", outcome.ending().name())
                    .put("answer", outcome.answer())
                    .begin("events");
            for (EventType type : EventType.values()) {
                if (EventType.standard().contains(type) || header.decisive().contains(type) || count(type) > 0) {
                    out.put(type.label(), count(type));
                }
            }
            out.end()
                    .put("answerText", outcome.wholeAnswer().map(Answer::text).orElse(null))
                    .put("forkedAt", header.forkedAt());
            Schema declared = header.scenario().board().schema();
            writeSchema(declared.isEmpty() ? shown : declared, out);
            out.putStrings("hidden", header.hidden().stream().sorted().toList()).end();
        }
    }

    /** In the order of the positions that protobuf events give. */
    private static void writeSchema(Schema schema, Json out) throws IOException {
        out.beginArray("layers");
        for (Layer layer : schema.layers()) {
            out.begin().put("name", layer.name());
            if (layer instanceof Pieces pieces) {
                out.put("kind", "pieces")
                        .putStrings(
                                "attributes",
                                pieces.attributes().stream()
                                        .map(Attribute::name)
                                        .toList());
            } else {
                out.put("kind", layer instanceof Grid ? "grid" : "number");
            }
            out.end();
        }
        out.endArray().putStrings("phases", schema.phases());
    }

    private long count(EventType type) {
        return events.getOrDefault(type, 0L);
    }
}
