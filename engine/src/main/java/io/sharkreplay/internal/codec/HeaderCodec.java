package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.Scenario.FISH_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.FISH_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.HAS_SPEEDS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.ROWS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.RULES_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.RULE_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_SIZE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SHARK_SPEED_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Scenario.SIZE_FIELD_NUMBER;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.proto.file.Header;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.util.EnumSet;

/** The first chunk: the {@code Header} and {@code Scenario} records. */
public final class HeaderCodec {
    private static final int MAX_HEADER_BYTES = 1 << 16;

    private HeaderCodec() {}

    /** Refuses what could be written but not read back. */
    public static void check(RunHeader run) {
        if (run.scenario().game().length()
                        + run.solver().length()
                        + run.solverVersion().length()
                > MAX_HEADER_BYTES / 4) {
            throw new IllegalArgumentException("the solver's name and version are too long");
        }
    }

    /** The oldest format that can hold the run, so that as many releases as possible can read its file. */
    public static int formatVersion(RunHeader run) {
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
                .packed(Header.DECISIVE_FIELD_NUMBER, EnumCodes.EVENT_TYPES.encodeAll(run.decisive()));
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
        return encodeVersionTwo(board, message);
    }

    /** Nothing, for a board that version 1 can hold. */
    private static MessageWriter encodeVersionTwo(Board board, MessageWriter message) {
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
        return message.number(ROWS_FIELD_NUMBER, board.rows() == board.columns() ? 0 : board.rows())
                .number(HAS_SPEEDS_FIELD_NUMBER, board.hasSpeeds() ? 1 : 0)
                .column(SHARK_SPEED_FIELD_NUMBER, speeds)
                .number(FISH_COUNT_FIELD_NUMBER, cells.length)
                .column(FISH_CELL_FIELD_NUMBER, cells)
                .column(FISH_FACING_FIELD_NUMBER, facings);
    }

    static RunHeader decode(byte[] payload) throws IOException {
        MessageReader file = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER);
        MessageReader header = file.message(ReplayFile.HEADER_FIELD_NUMBER, Header.DECISIVE_FIELD_NUMBER);
        return new RunHeader(
                decodeScenario(
                        header.text(Header.GAME_FIELD_NUMBER, MAX_HEADER_BYTES),
                        file.message(ReplayFile.SCENARIO_FIELD_NUMBER, FISH_FACING_FIELD_NUMBER)),
                header.text(Header.SOLVER_FIELD_NUMBER, MAX_HEADER_BYTES),
                header.text(Header.SOLVER_VERSION_FIELD_NUMBER, MAX_HEADER_BYTES),
                header.number(Header.TURN_LIMIT_FIELD_NUMBER),
                EnumCodes.ASPECTS.decodeAll(header.packed(Header.OBSERVED_FIELD_NUMBER, EnumCodes.MOST)),
                EnumCodes.EVENT_TYPES.decodeAll(header.packed(Header.DECISIVE_FIELD_NUMBER, EnumCodes.MOST)));
    }

    private static Scenario decodeScenario(String game, MessageReader scenario) throws IOException {
        int size = scenario.number(SIZE_FIELD_NUMBER, 1, Board.MAX_SIZE);
        int sharks = scenario.number(SHARK_COUNT_FIELD_NUMBER, 0, Board.MAX_SHARKS);
        int statedRows = scenario.number(ROWS_FIELD_NUMBER, 0, Board.MAX_SIZE);
        int rows = statedRows == 0 ? size : statedRows;
        Board.Builder board = Board.builder(rows, size, sharks).fish(scenario.bytes(FISH_FIELD_NUMBER, rows * size));
        Column cells = scenario.column(SHARK_CELL_FIELD_NUMBER, sharks);
        Column facings = scenario.column(SHARK_FACING_FIELD_NUMBER, sharks);
        Column sizes = scenario.column(SHARK_SIZE_FIELD_NUMBER, sharks);
        for (int row = 0; row < sharks; row++) {
            board.shark(row + 1, cells.get(row), Heading.ofCode(facings.get(row)), sizes.get(row));
        }
        decodeVersionTwo(scenario, sharks, board);
        int ruleCount = scenario.number(RULE_COUNT_FIELD_NUMBER, 0, Scenario.MAX_RULES);
        return new Scenario(game, board.build(), scenario.ints(RULES_FIELD_NUMBER, ruleCount));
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
