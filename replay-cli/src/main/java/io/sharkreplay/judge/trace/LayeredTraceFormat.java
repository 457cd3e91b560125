package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The trace of any game that declares layers: after each turn, {@code @} and its grids row by row, its counters, and its
 * pieces. Whole layers may be left off the end of the line.
 */
final class LayeredTraceFormat implements TraceFormat {
    private final LayeredRules rules;
    private final Schema schema;
    private final List<Layer> layers;

    LayeredTraceFormat(LayeredGame game) {
        rules = new LayeredRules(game);
        schema = game.schema();
        layers = rules.sortedLayers();
    }

    @Override
    public String instruction() {
        String parts = layers.stream().map(this::describe).collect(Collectors.joining("; "));
        boolean hasFacing = layers.stream()
                .anyMatch(layer ->
                        layer instanceof Pieces pieces && pieces.attributes().contains(Attribute.FACING));
        return Messages.get("trace.layers", parts)
                + (layers.size() > 1 ? " " + Messages.get("trace.layers.optional") : "")
                + (hasFacing ? " " + Messages.get("trace.layers.facing") : "");
    }

    private String describe(Layer layer) {
        if (layer instanceof Pieces pieces) {
            String row = Stream.of(
                            pieces.isNumbered() ? Stream.of(Messages.get("trace.layers.id")) : Stream.<String>empty(),
                            Stream.of(Messages.get("trace.layers.place")),
                            pieces.attributes().stream().map(schema::title))
                    .flatMap(words -> words)
                    .collect(Collectors.joining(", "));
            return Messages.get(
                    isLast(layer) ? "trace.layers.pieces" : "trace.layers.countedPieces", schema.title(layer), row);
        }
        return layer instanceof Grid ? Messages.get("trace.layers.grid", schema.title(layer)) : schema.title(layer);
    }

    /** Shows the first layer alone, which is the shortest line that can be read. */
    @Override
    public String example(String extension) {
        Layer first = layers.get(0);
        String name = first.name();
        if (!(first instanceof Pieces pieces)) {
            String cell = first instanceof Grid ? name + "[i / n][i % n]" : name;
            String loop = first instanceof Grid ? "for (int i = 0; i < n * n; i++) " : "";
            return switch (extension) {
                case "py" -> "print(\"@\", " + name + ", file=__import__(\"sys\").stderr)";
                case "js" -> "console.error(\"@\", JSON.stringify(" + name + "));";
                case "java" ->
                    "System.err.print(\"@\"); " + loop + "System.err.print(\" \" + " + cell
                            + "); System.err.println();";
                case "c", "cpp" ->
                    "fputs(\"@\", stderr); " + loop + "fprintf(stderr, \" %d\", " + cell + "); fputs(\"\\n\", stderr);";
                default -> "@ " + name;
            };
        }
        List<String> fields = Stream.concat(
                        Stream.of("id", "r", "c").skip(pieces.isNumbered() ? 0 : 1),
                        pieces.attributes().stream().map(Attribute::name))
                .map(field -> "p." + field)
                .toList();
        String list = String.join(", ", fields);
        return switch (extension) {
            case "py" -> "print(\"@\", [(" + list + ") for p in " + name + "], file=__import__(\"sys\").stderr)";
            case "js" -> "console.error(\"@\", " + name + ".map(p => [" + list + "]).join(\" \"));";
            case "java" ->
                "System.err.print(\"@\"); for (var p : " + name + ") System.err.print(\" \" + "
                        + String.join(" + \" \" + ", fields) + "); System.err.println();";
            case "c", "cpp" ->
                "fputs(\"@\", stderr); for (int i = 0; i < count; i++) fprintf(stderr, \"" + " %d".repeat(fields.size())
                        + "\", " + list.replace("p.", name + "[i].") + "); fputs(\"\\n\", stderr);";
            default -> "@ " + list.replace("p.", "").replace(",", "") + " ...";
        };
    }

    @Override
    public ObservedRun read(Scenario scenario, List<TraceLine> lines, OptionalLong answer, TraceSettings settings)
            throws InputException {
        Board board = scenario.board();
        List<Layer> shown = shownIn(lines, board);
        Optional<ReferenceRun> right = rules.play(scenario, Integer.MAX_VALUE);
        List<ObservedRun> readings = new ArrayList<>();
        List<InputException> faults = new ArrayList<>();
        int mostRight = -1;
        for (int base : settings.bases()) {
            try {
                List<List<LayerState>> byLayer = parse(lines, shown, board, base);
                List<String> notes = new ArrayList<>();
                if (!lines.isEmpty() && settings.startOr(showsStart(byLayer, right) ? 0 : 1) == 0) {
                    byLayer.replaceAll(states -> states.subList(1, states.size()));
                    notes.add(Messages.get("trace.layers.start"));
                }
                if (base != 0) {
                    notes.add(Messages.get("trace.layers.base", base));
                }
                right.ifPresent(run -> removeHabits(byLayer, run, answer, notes));
                int agreement = right.map(
                                run -> byLayer.stream().mapToInt(run::agreement).sum())
                        .orElse(0);
                if (agreement > mostRight) {
                    mostRight = agreement;
                    readings.add(
                            0,
                            LayerSteps.runOf(schema, shown, byLayer)
                                    .withBase(base)
                                    .withNotes(notes));
                }
            } catch (InputException fault) {
                faults.add(fault);
            }
        }
        if (readings.isEmpty()) {
            throw faults.get(0);
        }
        if (mostRight == 0 && answer.isPresent()) {
            TraceLines.checkChanges(lines);
        }
        return readings.get(0);
    }

    /** A habit stays in a run whose wrong answer it explains. */
    private void removeHabits(
            List<List<LayerState>> byLayer, ReferenceRun right, OptionalLong answer, List<String> notes) {
        List<LayerState> last = byLayer.stream()
                .flatMap(states -> states.stream().skip(Math.max(states.size() - 1, 0)))
                .toList();
        GridHabits habits = new GridHabits(rules, right);
        List<List<LayerState>> cleaned = byLayer.stream()
                .map(states -> habits.removedFrom(states, right.phases()))
                .toList();
        boolean isCause = cleaned.stream().allMatch(states -> right.agreement(states) == right.steps())
                && rules.answerOf(right, right.steps(), last)
                        .filter(own -> own.first().equals(answer)
                                && !right.answer().map(Answer::first).equals(Optional.of(answer)))
                        .isPresent();
        if (!isCause && !cleaned.equals(byLayer)) {
            Collections.copy(byLayer, cleaned);
            notes.add(Messages.get("trace.habit"));
        }
    }

    /** A first turn may change nothing, so the lines must also be one too many or fit better without the first. */
    private static boolean showsStart(List<List<LayerState>> byLayer, Optional<ReferenceRun> right) {
        return right.isPresent()
                && byLayer.stream()
                        .allMatch(states -> states.get(0)
                                .equals(right.get().at(0, states.get(0).layer())))
                && (byLayer.get(0).size() > right.get().steps()
                        || byLayer.stream()
                                .anyMatch(states -> right.get().agreement(states.subList(1, states.size()))
                                        > right.get().agreement(states)));
    }

    /** As many layers as the longest line begins. */
    private List<Layer> shownIn(List<TraceLine> lines, Board board) {
        int left = lines.stream().mapToInt(line -> line.numbers().length).max().orElse(0);
        int count = 0;
        while (count < layers.size() && (left > 0 || count == 0)) {
            Layer layer = layers.get(count++);
            left -= layer instanceof Grid ? board.cellCount() : layer instanceof Counter ? 1 : 0;
        }
        return layers.subList(0, count);
    }

    private List<List<LayerState>> parse(List<TraceLine> lines, List<Layer> shown, Board board, int base)
            throws InputException {
        List<List<LayerState>> byLayer = new ArrayList<>();
        shown.forEach(layer -> byLayer.add(new ArrayList<>()));
        for (TraceLine line : lines) {
            IntBuffer numbers = IntBuffer.wrap(line.numbers());
            for (int i = 0; i < shown.size(); i++) {
                Layer layer = shown.get(i);
                byLayer.get(i)
                        .add(
                                layer instanceof Pieces pieces
                                        ? pieces(pieces, numbers, line, board, base)
                                        : new LayerState(
                                                layer,
                                                take(
                                                        layer instanceof Grid ? board.cellCount() : 1,
                                                        numbers,
                                                        layer,
                                                        line)));
            }
            if (numbers.hasRemaining()) {
                throw line.error(Messages.get("trace.layers.tooMany", line.numbers().length, numbers.position()));
            }
        }
        return byLayer;
    }

    private LayerState pieces(Pieces layer, IntBuffer numbers, TraceLine line, Board board, int base)
            throws InputException {
        int first = layer.isNumbered() ? 1 : 0;
        int width = first + 2 + layer.attributes().size();
        int count = isLast(layer) ? (numbers.remaining() + width - 1) / width : take(1, numbers, layer, line)[0];
        List<int[]> rows = new ArrayList<>();
        Set<Integer> ids = new HashSet<>();
        while (rows.size() < count) {
            int[] given = take(width, numbers, layer, line);
            int[] row = new int[LayerState.ATTRIBUTES + layer.attributes().size()];
            row[LayerState.ID] = first * given[0];
            if (layer.isNumbered() && (given[0] < 1 || given[0] > schema.maxPieces() || !ids.add(given[0]))) {
                throw line.error(Messages.get("trace.layers.badId", schema.title(layer), given[0]));
            }
            row[LayerState.CELL] = cellAt(given[first], given[first + 1], base, board);
            if (row[LayerState.CELL] == WorldView.NO_CELL) {
                throw line.error(Messages.get(
                        "trace.layers.offBoard", schema.title(layer), Messages.cell(given[first], given[first + 1])));
            }
            for (int i = 0; i < layer.attributes().size(); i++) {
                int value = given[first + 2 + i];
                boolean isFacing = layer.attributes().get(i).isFacing();
                if (isFacing && (value < 0 || value >= Heading.CLOCKWISE.size())) {
                    throw line.error(
                            Messages.get("trace.layers.badFacing", value) + " " + Messages.get("trace.layers.facing"));
                }
                row[LayerState.ATTRIBUTES + i] =
                        isFacing ? Heading.CLOCKWISE.get(value).code() : value;
            }
            rows.add(row);
        }
        return LayerState.ofPieces(layer, rows);
    }

    /** A program that counts from 1 and wraps with a remainder calls the last row and column 0. */
    private static int cellAt(int row, int col, int base, Board board) {
        boolean isOnBoard = Math.min(row, col) >= 0 && row < board.rows() + base && col < board.columns() + base;
        return isOnBoard
                ? Math.floorMod(row - base, board.rows()) * board.columns() + Math.floorMod(col - base, board.columns())
                : WorldView.NO_CELL;
    }

    private int[] take(int count, IntBuffer numbers, Layer layer, TraceLine line) throws InputException {
        if (numbers.remaining() < count) {
            throw line.error(Messages.get(
                    "trace.layers.tooFew", line.numbers().length, count - numbers.remaining(), describe(layer)));
        }
        int[] taken = new int[count];
        numbers.get(taken);
        return taken;
    }

    private boolean isLast(Layer layer) {
        return layer.equals(layers.get(layers.size() - 1));
    }
}
