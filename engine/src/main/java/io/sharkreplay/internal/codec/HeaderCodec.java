package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.Scenario.FISH_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.HAS_SPEEDS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.LAYERS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.ROWS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.RULES_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.RULE_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SCHEMA_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_SIZE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_SPEED_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SIZE_FIELD_NUMBER;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.proto.file.Header;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/** The first chunk: the {@code Header} and {@code Scenario} records. */
public final class HeaderCodec {
    private static final int MAX_HEADER_BYTES = 1 << 16;
    private static final int MAX_HIDDEN = Schema.MAX_LAYERS * (1 + Pieces.MAX_ATTRIBUTES);

    private HeaderCodec() {}

    /** Refuses what could be written but not read back. */
    public static void check(RunHeader run) {
        if (run.scenario().game().length()
                        + run.solver().length()
                        + run.solverVersion().length()
                > MAX_HEADER_BYTES / 4) {
            throw new IllegalArgumentException("the solver's name and version are too long");
        }
        Schema schema = run.scenario().board().schema();
        if (!schema.isEmpty()) {
            SchemaCodec.encode(schema);
        }
        checkHidden(run);
    }

    private static void checkHidden(RunHeader run) {
        Set<String> unknown = new TreeSet<>(run.hidden());
        for (Layer layer : run.scenario().board().schema().layers()) {
            unknown.remove(layer.name());
            if (layer instanceof Pieces pieces) {
                for (Attribute attribute : pieces.attributes()) {
                    unknown.remove(layer + "." + attribute);
                }
            }
        }
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("a hidden layer or attribute is not declared");
        }
    }

    /** The oldest format that can hold the header, so that as many releases as possible can read the file. */
    public static int formatVersion(RunHeader run) {
        if (!run.scenario().board().schema().isEmpty()
                || run.forkedAt().isPresent()
                || run.observed().contains(Aspect.LAYERS)
                || !Collections.disjoint(run.decisive(), EventType.layered())) {
            return 3;
        }
        boolean fitsTheFirst = EnumSet.range(Aspect.EVENTS, Aspect.SMELLS).containsAll(run.observed())
                && EventType.standard().containsAll(run.decisive())
                && fitsFirstVersion(run.scenario().board());
        return fitsTheFirst ? 1 : 2;
    }

    private static boolean fitsFirstVersion(Board board) {
        boolean fits = board.rows() == board.columns() && !board.hasSpeeds() && board.fishCount() == 0;
        for (int shark = 1; fits && shark <= board.sharkCount(); shark++) {
            fits = board.sharkHeading(shark).code() <= Heading.RIGHT.code();
        }
        return fits;
    }

    public static byte[] encode(RunHeader run) {
        MessageWriter header = new MessageWriter()
                .text(Header.GAME_FIELD_NUMBER, run.scenario().game())
                .text(Header.SOLVER_FIELD_NUMBER, run.solver())
                .text(Header.SOLVER_VERSION_FIELD_NUMBER, run.solverVersion())
                .number(Header.TURN_LIMIT_FIELD_NUMBER, run.turnLimit())
                .packed(Header.OBSERVED_FIELD_NUMBER, EnumCodes.ASPECTS.encodeAll(run.observed()))
                .packed(Header.DECISIVE_FIELD_NUMBER, EnumCodes.EVENT_TYPES.encodeAll(run.decisive()))
                .texts(Header.HIDDEN_FIELD_NUMBER, new TreeSet<>(run.hidden()))
                .number(Header.KEPT_TURNS_FIELD_NUMBER, run.forkedAt().orElse(-1) + 1L);
        return new MessageWriter()
                .message(ReplayFile.HEADER_FIELD_NUMBER, header)
                .message(ReplayFile.SCENARIO_FIELD_NUMBER, encode(run.scenario()))
                .toByteArray();
    }

    private static MessageWriter encode(Scenario scenario) {
        Board board = scenario.board();
        int[] cells = new int[board.sharkCount()];
        int[] facings = new int[board.sharkCount()];
        int[] sizes = new int[board.sharkCount()];
        for (int row = 0; row < board.sharkCount(); row++) {
            cells[row] = board.sharkCell(row + 1);
            facings[row] = board.sharkHeading(row + 1).code();
            sizes[row] = board.sharkSize(row + 1);
        }
        int[] rules = scenario.rules();
        MessageWriter message = new MessageWriter()
                .number(SIZE_FIELD_NUMBER, board.size())
                .number(SHARK_COUNT_FIELD_NUMBER, board.sharkCount())
                .bytes(FISH_FIELD_NUMBER, board.fish())
                .column(SHARK_CELL_FIELD_NUMBER, cells)
                .column(SHARK_FACING_FIELD_NUMBER, facings)
                .column(SHARK_SIZE_FIELD_NUMBER, sizes)
                .number(RULE_COUNT_FIELD_NUMBER, rules.length)
                .column(RULES_FIELD_NUMBER, rules);
        encodeVersionTwo(board, message);
        if (!board.schema().isEmpty()) {
            message.message(SCHEMA_FIELD_NUMBER, SchemaCodec.encode(board.schema()));
            LayerValuesCodec.encode(board.layers(), message, LAYERS_FIELD_NUMBER);
        }
        return message;
    }

    /** Nothing, for a board that version 1 can hold. */
    private static void encodeVersionTwo(Board board, MessageWriter message) {
        int[] speeds = new int[board.hasSpeeds() ? board.sharkCount() : 0];
        for (int row = 0; row < speeds.length; row++) {
            speeds[row] = board.sharkSpeed(row + 1);
        }
        int[] cells = new int[board.fishCount()];
        int[] facings = new int[board.fishCount()];
        for (int row = 0; row < cells.length; row++) {
            cells[row] = board.fishCell(row + 1);
            facings[row] = board.fishHeading(row + 1).code();
        }
        message.number(ROWS_FIELD_NUMBER, board.rows() == board.columns() ? 0 : board.rows())
                .number(HAS_SPEEDS_FIELD_NUMBER, board.hasSpeeds() ? 1 : 0)
                .column(SHARK_SPEED_FIELD_NUMBER, speeds)
                .number(FISH_COUNT_FIELD_NUMBER, cells.length)
                .column(FISH_CELL_FIELD_NUMBER, cells)
                .column(FISH_FACING_FIELD_NUMBER, facings);
    }

    static RunHeader decode(byte[] payload) throws IOException {
        MessageReader file = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER);
        MessageReader header = file.message(
                ReplayFile.HEADER_FIELD_NUMBER, Header.KEPT_TURNS_FIELD_NUMBER, Header.HIDDEN_FIELD_NUMBER);
        int keptTurns = header.number(Header.KEPT_TURNS_FIELD_NUMBER, 0, Simulation.MAX_TURNS + 1);
        RunHeader run = new RunHeader(
                decodeScenario(
                        header.text(Header.GAME_FIELD_NUMBER, MAX_HEADER_BYTES),
                        file.message(ReplayFile.SCENARIO_FIELD_NUMBER, LAYERS_FIELD_NUMBER, LAYERS_FIELD_NUMBER)),
                header.text(Header.SOLVER_FIELD_NUMBER, MAX_HEADER_BYTES),
                header.text(Header.SOLVER_VERSION_FIELD_NUMBER, MAX_HEADER_BYTES),
                header.number(Header.TURN_LIMIT_FIELD_NUMBER),
                EnumCodes.ASPECTS.decodeAll(header.packed(Header.OBSERVED_FIELD_NUMBER, EnumCodes.MOST)),
                EnumCodes.EVENT_TYPES.decodeAll(header.packed(Header.DECISIVE_FIELD_NUMBER, EnumCodes.MOST)),
                Set.copyOf(header.texts(Header.HIDDEN_FIELD_NUMBER, MAX_HIDDEN)),
                keptTurns == 0 ? OptionalInt.empty() : OptionalInt.of(keptTurns - 1));
        checkHidden(run);
        return run;
    }

    private static Scenario decodeScenario(String game, MessageReader scenario) throws IOException {
        int size = scenario.number(SIZE_FIELD_NUMBER, 1, Board.MAX_SIZE);
        int statedRows = scenario.number(ROWS_FIELD_NUMBER, 0, Board.MAX_SIZE);
        int rows = statedRows == 0 ? size : statedRows;
        Schema schema = SchemaCodec.decode(scenario, SCHEMA_FIELD_NUMBER);
        int[][] layers = LayerValuesCodec.decode(scenario, LAYERS_FIELD_NUMBER, schema, rows * size);
        Board board = decodeSharkBoard(scenario, rows, size);
        if (!schema.isEmpty()) {
            MessageReader.require(
                    board.sharkCount() + board.fishCount() + board.fish().length == 0, "sharks or fish beside layers");
            board = Board.layered(rows, size, schema, layers);
        }
        int ruleCount = scenario.number(RULE_COUNT_FIELD_NUMBER, 0, Scenario.MAX_RULES);
        return new Scenario(game, board, scenario.ints(RULES_FIELD_NUMBER, ruleCount));
    }

    private static Board decodeSharkBoard(MessageReader scenario, int rows, int size) throws IOException {
        int sharks = scenario.number(SHARK_COUNT_FIELD_NUMBER, 0, Board.MAX_SHARKS);
        Board.Builder board = Board.builder(rows, size, sharks).fish(scenario.bytes(FISH_FIELD_NUMBER, rows * size));
        Column cells = scenario.column(SHARK_CELL_FIELD_NUMBER, sharks);
        Column facings = scenario.column(SHARK_FACING_FIELD_NUMBER, sharks);
        Column sizes = scenario.column(SHARK_SIZE_FIELD_NUMBER, sharks);
        for (int row = 0; row < sharks; row++) {
            board.shark(row + 1, cells.get(row), Heading.ofCode(facings.get(row)), sizes.get(row));
        }
        decodeVersionTwo(scenario, sharks, board);
        return board.build();
    }

    private static void decodeVersionTwo(MessageReader scenario, int sharks, Board.Builder board) throws IOException {
        int[] speeds = scenario.ints(SHARK_SPEED_FIELD_NUMBER, sharks * scenario.number(HAS_SPEEDS_FIELD_NUMBER, 0, 1));
        for (int row = 0; row < speeds.length; row++) {
            board.speed(row + 1, speeds[row]);
        }
        int[] codes =
                scenario.ints(FISH_FACING_FIELD_NUMBER, scenario.number(FISH_COUNT_FIELD_NUMBER, 0, Board.MAX_SHARKS));
        Heading[] facings = new Heading[codes.length];
        for (int row = 0; row < codes.length; row++) {
            facings[row] = Heading.ofCode(codes[row]);
        }
        board.numberedFish(scenario.ints(FISH_CELL_FIELD_NUMBER, codes.length), facings);
    }
}
