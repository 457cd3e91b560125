package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.Snapshot.ANGLER_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.EATEN_FISH_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.FISH_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.FISH_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.LAYERS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.ON_BOARD_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SCORE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SHARK_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SHARK_EATEN_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SHARK_FACING_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SHARK_SIZE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SMELL_CELL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SMELL_COUNT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SMELL_OWNER_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.SMELL_TURNS_LEFT_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Snapshot.TURN_FIELD_NUMBER;

import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldState;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/** The {@code Snapshot} record. A smell is stored against its owner's smell before it, which is mostly one step away. */
public final class SnapshotCodec {
    private SnapshotCodec() {}

    /** Uses the state up: its columns become differences. */
    public static byte[] encode(Board board, WorldState state) {
        MessageWriter snapshot = new MessageWriter()
                .number(TURN_FIELD_NUMBER, state.turn())
                .bytes(EATEN_FISH_FIELD_NUMBER, state.eatenFish().toByteArray());
        encodeSharks(board, state.sharks(), snapshot);
        encodeSmells(state.smells(), state.sharks().cells(), snapshot);
        encodeFish(board, state.fish(), snapshot);
        snapshot.number(SCORE_FIELD_NUMBER, state.score()).number(ANGLER_FIELD_NUMBER, state.anglerColumn() + 1);
        LayerValuesCodec.encode(
                LayerValuesCodec.addStartingGrids(board, state.layers(), -1), snapshot, LAYERS_FIELD_NUMBER);
        return new MessageWriter()
                .message(ReplayFile.SNAPSHOTS_FIELD_NUMBER, snapshot)
                .toByteArray();
    }

    private static void encodeSharks(Board board, WorldState.Sharks sharks, MessageWriter snapshot) {
        int count = board.sharkCount();
        int[] cells = new int[count];
        int[] facings = new int[count];
        int[] sizes = new int[count];
        for (int shark = 1; shark <= count; shark++) {
            cells[shark - 1] = sharks.cells()[shark] - board.sharkCell(shark);
            facings[shark - 1] =
                    sharks.facings()[shark] - board.sharkHeading(shark).code();
            sizes[shark - 1] = sharks.sizes()[shark] - board.sharkSize(shark);
        }
        snapshot.bytes(ON_BOARD_FIELD_NUMBER, sharks.onBoard().toByteArray())
                .column(SHARK_CELL_FIELD_NUMBER, cells)
                .column(SHARK_FACING_FIELD_NUMBER, facings)
                .column(SHARK_SIZE_FIELD_NUMBER, sizes)
                .column(SHARK_EATEN_FIELD_NUMBER, Arrays.copyOfRange(sharks.eaten(), 1, count + 1));
    }

    private static void encodeSmells(WorldState.Smells smells, int[] lastCellOf, MessageWriter snapshot) {
        int[] cells = smells.cells();
        int[] owners = smells.owners();
        for (int row = 0; row < cells.length; row++) {
            int cell = cells[row];
            cells[row] -= lastCellOf[owners[row]];
            lastCellOf[owners[row]] = cell;
        }
        snapshot.number(SMELL_COUNT_FIELD_NUMBER, cells.length)
                .column(SMELL_OWNER_FIELD_NUMBER, differences(smells.owners()))
                .column(SMELL_CELL_FIELD_NUMBER, cells)
                .column(SMELL_TURNS_LEFT_FIELD_NUMBER, differences(smells.turnsLeft()));
    }

    private static void encodeFish(Board board, WorldState.Fish fish, MessageWriter snapshot) {
        int[] cells = new int[board.fishCount()];
        int[] facings = new int[board.fishCount()];
        for (int number = 1; number <= cells.length; number++) {
            cells[number - 1] = fish.cells()[number] - board.fishCell(number);
            facings[number - 1] =
                    fish.facings()[number] - board.fishHeading(number).code();
        }
        snapshot.column(FISH_CELL_FIELD_NUMBER, cells).column(FISH_FACING_FIELD_NUMBER, facings);
    }

    public static World decode(Board board, int turn, byte[] payload) throws IOException {
        MessageReader snapshot = new MessageReader(payload, ReplayFile.END_FIELD_NUMBER)
                .message(ReplayFile.SNAPSHOTS_FIELD_NUMBER, LAYERS_FIELD_NUMBER, LAYERS_FIELD_NUMBER);
        int[][] layers = LayerValuesCodec.decode(snapshot, LAYERS_FIELD_NUMBER, board.schema(), board.cellCount());
        WorldState.Sharks sharks = decodeSharks(board, snapshot);
        return World.restore(
                board,
                new WorldState(
                        snapshot.number(TURN_FIELD_NUMBER, turn, turn),
                        BitSet.valueOf(snapshot.bytes(EATEN_FISH_FIELD_NUMBER, board.cellCount() / Byte.SIZE + 1)),
                        sharks,
                        decodeSmells(board, sharks.cells().clone(), snapshot),
                        decodeFish(board, snapshot),
                        snapshot.longNumber(SCORE_FIELD_NUMBER),
                        snapshot.number(ANGLER_FIELD_NUMBER, 0, board.columns()) - 1,
                        LayerValuesCodec.addStartingGrids(board, layers, 1)));
    }

    private static WorldState.Fish decodeFish(Board board, MessageReader snapshot) throws IOException {
        int count = board.fishCount();
        Column cells = snapshot.column(FISH_CELL_FIELD_NUMBER, count);
        Column facings = snapshot.column(FISH_FACING_FIELD_NUMBER, count);
        var fish = new WorldState.Fish(new int[count + 1], new byte[count + 1]);
        for (int number = 1; number <= count; number++) {
            fish.cells()[number] = board.fishCell(number) + cells.get(number - 1);
            fish.facings()[number] = (byte)
                    Heading.ofCode(board.fishHeading(number).code() + facings.get(number - 1))
                            .code();
        }
        return fish;
    }

    private static WorldState.Sharks decodeSharks(Board board, MessageReader snapshot) throws IOException {
        int count = board.sharkCount();
        Column cells = snapshot.column(SHARK_CELL_FIELD_NUMBER, count);
        Column facings = snapshot.column(SHARK_FACING_FIELD_NUMBER, count);
        Column sizes = snapshot.column(SHARK_SIZE_FIELD_NUMBER, count);
        Column eaten = snapshot.column(SHARK_EATEN_FIELD_NUMBER, count);
        BitSet onBoard = BitSet.valueOf(snapshot.bytes(ON_BOARD_FIELD_NUMBER, count / Byte.SIZE + 1));
        var sharks = new WorldState.Sharks(
                onBoard, new int[count + 1], new byte[count + 1], new int[count + 1], new int[count + 1]);
        for (int shark = 1; shark <= count; shark++) {
            sharks.cells()[shark] = board.sharkCell(shark) + cells.get(shark - 1);
            sharks.facings()[shark] = (byte)
                    Heading.ofCode(board.sharkHeading(shark).code() + facings.get(shark - 1))
                            .code();
            sharks.sizes()[shark] = board.sharkSize(shark) + sizes.get(shark - 1);
            sharks.eaten()[shark] = eaten.get(shark - 1);
        }
        return sharks;
    }

    private static WorldState.Smells decodeSmells(Board board, int[] lastCellOf, MessageReader snapshot)
            throws IOException {
        int count = snapshot.number(SMELL_COUNT_FIELD_NUMBER, 0, board.cellCount());
        int[] owners = sumUp(snapshot.ints(SMELL_OWNER_FIELD_NUMBER, count));
        int[] cells = snapshot.ints(SMELL_CELL_FIELD_NUMBER, count);
        for (int row = 0; row < count; row++) {
            MessageReader.require(owners[row] >= 1 && owners[row] < lastCellOf.length, "a smell without an owner");
            cells[row] += lastCellOf[owners[row]];
            lastCellOf[owners[row]] = cells[row];
        }
        return new WorldState.Smells(cells, owners, sumUp(snapshot.ints(SMELL_TURNS_LEFT_FIELD_NUMBER, count)));
    }

    private static int[] differences(int[] values) {
        for (int row = values.length - 1; row > 0; row--) {
            values[row] -= values[row - 1];
        }
        return values;
    }

    private static int[] sumUp(int[] differences) {
        for (int row = 1; row < differences.length; row++) {
            differences[row] += differences[row - 1];
        }
        return differences;
    }
}
