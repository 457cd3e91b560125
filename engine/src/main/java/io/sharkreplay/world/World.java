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
    private final Board board;
    private final int cellCount;
    private final BitSet eatenFish;
    private final BitSet onBoard;
    private final int[] sharkCells;
    private final byte[] sharkFacings;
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
        eatenFish = state.eatenFish();
        onBoard = state.sharks().onBoard();
        sharksLeft = onBoard.cardinality();
        sharkCells = state.sharks().cells();
        sharkFacings = state.sharks().facings();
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
        World world = new World(board, state);
        world.checkRestored();
        WorldState.Smells smells = state.smells();
        for (int i = 0; i < smells.cells().length; i++) {
            world.smellLaid(smells.owners()[i], smells.cells()[i], smells.turnsLeft()[i]);
        }
        return world;
    }

    private void checkRestored() {
        int end = board.sharkCount() + 1;
        boolean fits = eatenFish.length() <= cellCount
                && !onBoard.get(0)
                && onBoard.length() <= end
                && sharkCells.length == end
                && sharkFacings.length == end
                && sharkSizes.length == end
                && sharkEaten.length == end
                && fishCells.length == board.fishCount() + 1
                && fishFacings.length == fishCells.length
                && anglerColumn >= -1
                && anglerColumn < board.columns();
        if (!fits) {
            throw WorldErrors.because("world.foreignState", turn);
        }
        for (int shark = 1; shark < end; shark++) {
            checkCell(sharkCells[shark]);
            Heading.ofCode(sharkFacings[shark]);
        }
        for (int fish = 1; fish < fishCells.length; fish++) {
            if (fishCells[fish] != NO_CELL) {
                checkCell(fishCells[fish]);
            }
            Heading.ofCode(fishFacings[fish]);
        }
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
        sharkCells[shark] = to;
        sharkFacings[shark] = (byte) facing.code();
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        checkShark(shark);
        if (fishAt(at) != 0) {
            eatenFish.set(at);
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
        checkShark(shark);
        sharkFacings[shark] = (byte) facing.code();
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
            onBoard.clear(shark);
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
        return Math.max(onBoard.nextSetBit(shark + 1), 0);
    }

    @Override
    public boolean isOnBoard(int shark) {
        checkShark(shark);
        return onBoard.get(shark);
    }

    @Override
    public int sharkCell(int shark) {
        checkShark(shark);
        return sharkCells[shark];
    }

    @Override
    public Direction sharkFacing(int shark) {
        return sharkHeading(shark).direction();
    }

    @Override
    public Heading sharkHeading(int shark) {
        checkShark(shark);
        return Heading.ofCode(sharkFacings[shark]);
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
        return eatenFish.get(cell) ? 0 : board.fishAt(cell);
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
        var sharks = new WorldState.Sharks(
                (BitSet) onBoard.clone(),
                sharkCells.clone(),
                sharkFacings.clone(),
                sharkSizes.clone(),
                sharkEaten.clone());
        var fish = new WorldState.Fish(fishCells.clone(), fishFacings.clone());
        return new WorldState(
                turn, (BitSet) eatenFish.clone(), sharks, smells.inOrder(turn), fish, score, anglerColumn);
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
                && eatenFish.equals(world.eatenFish)
                && onBoard.equals(world.onBoard)
                && Arrays.equals(sharkCells, world.sharkCells)
                && Arrays.equals(sharkFacings, world.sharkFacings)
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
        return turn * 31 + Arrays.hashCode(sharkCells);
    }

    @Override
    public String toString() {
        return "World[size=" + size() + ", turn=" + turn + ", sharksLeft=" + sharksLeft + "]";
    }

    private void checkShark(int shark) {
        if (shark < 1 || shark >= sharkCells.length) {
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
