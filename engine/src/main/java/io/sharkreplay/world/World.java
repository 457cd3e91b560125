package io.sharkreplay.world;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Sharks, fish and smells, changed only by applying events.
 *
 * <p>A world knows no rules. It takes a jump, a meal that is too large or a move by an evicted shark as told, so that a
 * wrong run can be replayed like a right one. It rejects, with {@link IllegalArgumentException}, only a place off the board and an unknown shark or fish. Not thread-safe.
 */
public final class World implements WorldView, EventSink {
    private static final int HEADING_BITS = 4;
    private static final int HEADING_MASK = (1 << HEADING_BITS) - 1;

    private final Board board;
    private final int cellCount;

    // A bit for each cell, and for each shark. A BitSet would check and adjust its length at every event.
    private final long[] eatenFish;
    private final long[] onBoard;

    /** By shark: its cell, above the code of its heading. On a large board, a second array would be a second cache miss. */
    private final int[] sharkPlaces;

    private final int[] sharkSizes;
    private final int[] sharkEaten;
    private final SmellQueue smells;
    private final int[] fishCells;
    private final byte[] fishFacings;
    private long score;
    private int anglerColumn;
    private int sharksLeft;
    private int turn;

    /** The starting position, before turn 0. */
    public World(Board board) {
        this(board, startOf(board));
    }

    private World(Board board, WorldState state) {
        this.board = board;
        cellCount = board.cellCount();
        turn = state.turn();
        eatenFish = Arrays.copyOf(state.eatenFish().toLongArray(), cellCount / Long.SIZE + 1);
        onBoard = Arrays.copyOf(state.sharks().onBoard().toLongArray(), (board.sharkCount() + 1) / Long.SIZE + 1);
        sharksLeft = state.sharks().onBoard().cardinality();
        sharkPlaces = state.sharks().cells();
        for (int shark = 1; shark < sharkPlaces.length; shark++) {
            sharkPlaces[shark] =
                    sharkPlaces[shark] << HEADING_BITS | state.sharks().facings()[shark];
        }
        sharkSizes = state.sharks().sizes();
        sharkEaten = state.sharks().eaten();
        fishCells = state.fish().cells();
        fishFacings = state.fish().facings();
        score = state.score();
        anglerColumn = state.anglerColumn();
        smells = new SmellQueue(cellCount, state.smells().cells().length);
    }

    private static WorldState startOf(Board board) {
        int end = board.sharkCount() + 1;
        BitSet onBoard = new BitSet(end);
        onBoard.set(1, end);
        var sharks = new WorldState.Sharks(
                onBoard, board.sharkCells.clone(), board.sharkFacings.clone(), board.sharkSizes.clone(), new int[end]);
        var smells = new WorldState.Smells(new int[0], new int[0], new int[0]);
        var fish = new WorldState.Fish(board.fishCells.clone(), board.fishFacings.clone());
        return new WorldState(-1, new BitSet(), sharks, smells, fish, 0, -1);
    }

    /**
     * A world in a state that {@link #state()} gave. It takes over the state's arrays.
     *
     * @throws IllegalArgumentException if the state does not fit the board
     */
    public static World restore(Board board, WorldState state) {
        state.checkFits(board);
        World world = new World(board, state);
        WorldState.Smells smells = state.smells();
        for (int i = 0; i < smells.cells().length; i++) {
            world.smellLaid(smells.owners()[i], smells.cells()[i], smells.turnsLeft()[i]);
        }
        // A copy may be read by several threads, which must find nothing left to do.
        world.smells.catchUp();
        return world;
    }

    /** Begins the next turn. Smells age by this alone. */
    public void beginTurn() {
        turn++;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        checkShark(shark);
        checkCell(from);
        checkCell(to);
        sharkPlaces[shark] = to << HEADING_BITS | facing.code();
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        checkShark(shark);
        checkCell(at);
        if (board.fishAt(at) != 0) {
            eatenFish[at >>> 6] |= 1L << at;
        }
        sharkEaten[shark]++;
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        checkShark(shark);
        sharkSizes[shark] = size;
        sharkEaten[shark] = eaten;
    }

    @Override
    public void evicted(int shark, int by, int at) {
        if (by != 0) {
            checkShark(by);
        }
        if (at != NO_CELL) {
            checkCell(at);
        }
        vanished(shark);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        checkShark(shark);
        checkCell(at);
        smells.remove(at);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        checkShark(shark);
        checkCell(at);
        smells.lay(at, shark, turn + turns);
    }

    @Override
    public void turned(int shark, Heading facing) {
        int cell = sharkCell(shark);
        sharkPlaces[shark] = cell << HEADING_BITS | facing.code();
    }

    @Override
    public void caught(int shark, int at) {
        checkCell(at);
        vanished(shark);
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        checkShark(by);
        checkCell(at);
        vanished(shark);
    }

    @Override
    public void vanished(int shark) {
        if (isOnBoard(shark)) {
            onBoard[shark >>> 6] &= ~(1L << shark);
            sharksLeft--;
        }
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        fishDisplaced(fish, from, to);
        fishFacings[fish] = (byte) facing.code();
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        checkCell(from);
        checkCell(to);
        if (fishCell(fish) != NO_CELL) {
            fishCells[fish] = to;
        }
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        checkShark(shark);
        checkFish(fish);
        checkCell(at);
        fishCells[fish] = NO_CELL;
    }

    @Override
    public void anglerMoved(int col) {
        if (col < 0 || col >= board.columns()) {
            throw WorldErrors.because("world.noColumn", col);
        }
        anglerColumn = col;
    }

    @Override
    public void scored(int points) {
        score += points;
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public int size() {
        return board.size();
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public int sharksLeft() {
        return sharksLeft;
    }

    @Override
    public int nextShark(int shark) {
        int next = shark + 1;
        if (next >= sharkPlaces.length) {
            return 0;
        }
        int word = next >> 6;
        long bits = onBoard[word] & (-1L << next);
        while (bits == 0) {
            if (++word == onBoard.length) {
                return 0;
            }
            bits = onBoard[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    @Override
    public boolean isOnBoard(int shark) {
        checkShark(shark);
        return (onBoard[shark >>> 6] & (1L << shark)) != 0;
    }

    @Override
    public int sharkCell(int shark) {
        checkShark(shark);
        return sharkPlaces[shark] >> HEADING_BITS;
    }

    @Override
    public Direction sharkFacing(int shark) {
        return sharkHeading(shark).direction();
    }

    @Override
    public Heading sharkHeading(int shark) {
        checkShark(shark);
        return Heading.ofCode(sharkPlaces[shark] & HEADING_MASK);
    }

    @Override
    public int sharkSize(int shark) {
        checkShark(shark);
        return sharkSizes[shark];
    }

    @Override
    public int sharkEaten(int shark) {
        checkShark(shark);
        return sharkEaten[shark];
    }

    @Override
    public int fishAt(int cell) {
        checkCell(cell);
        return (eatenFish[cell >>> 6] & (1L << cell)) != 0 ? 0 : board.fishAt(cell);
    }

    @Override
    public int fishCell(int fish) {
        checkFish(fish);
        return fishCells[fish];
    }

    @Override
    public Heading fishHeading(int fish) {
        checkFish(fish);
        return Heading.ofCode(fishFacings[fish]);
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public int anglerColumn() {
        return anglerColumn;
    }

    @Override
    public int waysWithoutSmell(int cell) {
        checkCell(cell);
        return smells.cleanWays(cell, board.columns());
    }

    @Override
    public int smellOwner(int cell) {
        checkCell(cell);
        return smells.owner(cell);
    }

    @Override
    public int smellTurnsLeft(int cell) {
        checkCell(cell);
        return smells.turnsLeft(cell, turn);
    }

    @Override
    public int oldestSmell() {
        return smells.oldest();
    }

    @Override
    public WorldState state() {
        int[] cells = new int[sharkPlaces.length];
        byte[] facings = new byte[sharkPlaces.length];
        for (int shark = 1; shark < cells.length; shark++) {
            cells[shark] = sharkPlaces[shark] >> HEADING_BITS;
            facings[shark] = (byte) (sharkPlaces[shark] & HEADING_MASK);
        }
        var sharks =
                new WorldState.Sharks(BitSet.valueOf(onBoard), cells, facings, sharkSizes.clone(), sharkEaten.clone());
        var fish = new WorldState.Fish(fishCells.clone(), fishFacings.clone());
        return new WorldState(turn, BitSet.valueOf(eatenFish), sharks, smells.inOrder(turn), fish, score, anglerColumn);
    }

    @Override
    public World copy() {
        return restore(board, state());
    }

    /** Worlds are equal when they look the same at the same turn, whatever order their smells were laid in. */
    @Override
    public boolean equals(Object other) {
        return other instanceof World world
                && turn == world.turn
                && board.equals(world.board)
                && Arrays.equals(eatenFish, world.eatenFish)
                && Arrays.equals(onBoard, world.onBoard)
                && Arrays.equals(sharkPlaces, world.sharkPlaces)
                && Arrays.equals(sharkSizes, world.sharkSizes)
                && Arrays.equals(sharkEaten, world.sharkEaten)
                && Arrays.equals(fishCells, world.fishCells)
                && Arrays.equals(fishFacings, world.fishFacings)
                && score == world.score
                && anglerColumn == world.anglerColumn
                && smells.holdsTheSameAs(world.smells);
    }

    @Override
    public int hashCode() {
        return turn * 31 + Arrays.hashCode(sharkPlaces);
    }

    @Override
    public String toString() {
        return "World[size=" + size() + ", turn=" + turn + ", sharksLeft=" + sharksLeft + "]";
    }

    private void checkShark(int shark) {
        if (shark < 1 || shark >= sharkPlaces.length) {
            throw WorldErrors.because("world.noShark", shark);
        }
    }

    private void checkFish(int fish) {
        if (fish < 1 || fish >= fishCells.length) {
            throw WorldErrors.because("world.noFish", fish);
        }
    }

    private void checkCell(int cell) {
        if (cell < 0 || cell >= cellCount) {
            throw WorldErrors.because("world.noCell", cell);
        }
    }
}
