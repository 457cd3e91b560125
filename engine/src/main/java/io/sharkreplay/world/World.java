package io.sharkreplay.world;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game, changed only by applying events. Not thread-safe.
 *
 * <p>A world knows no rules. It accepts a jump, a meal that is too large or a move by an evicted shark, so that a wrong
 * run can be replayed like a right one. It rejects, with {@link IllegalArgumentException}, only an event that it cannot
 * hold: a place off the board, an unknown shark, fish, layer or piece, or an old value that is not the one it has.
 *
 * <p>Each event is first checked, then given to the {@linkplain #listen listener}, and then applied. A rejected event
 * therefore reaches no listener and changes nothing.
 */
public final class World extends WorldStorage implements EventSink {
    private @Nullable EventSink listener;

    /** Raised before each call of the listener and lowered after it, so it stays raised if the listener throws. */
    private int unfinishedCalls;

    /** The starting position, before turn 0. */
    public World(Board board) {
        this(board, startOf(board));
    }

    private World(Board board, WorldState state) {
        super(board, state);
    }

    private static WorldState startOf(Board board) {
        int end = board.sharkCount() + 1;
        BitSet onBoard = new BitSet(end);
        onBoard.set(1, end);
        var sharks = new WorldState.Sharks(
                onBoard, board.sharkCells.clone(), board.sharkFacings.clone(), board.sharkSizes.clone(), new int[end]);
        var smells = new WorldState.Smells(new int[0], new int[0], new int[0]);
        var fish = new WorldState.Fish(board.fishCells.clone(), board.fishFacings.clone());
        return new WorldState(-1, new BitSet(), sharks, smells, fish, 0, -1, board.layers());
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

    /** Begins the next turn. This also ages every smell by one turn, without an event. */
    public void beginTurn() {
        turn++;
    }

    /**
     * Sets the sink that gets each later event, after the world has checked it and before the world applies it.
     *
     * @param sink the listener, or null for none
     */
    public void listen(@Nullable EventSink sink) {
        listener = sink;
    }

    /** Whether a listener has thrown an exception. The event that it was given has not been applied. */
    public boolean hasListenerFailed() {
        return unfinishedCalls != 0;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        checkShark(shark);
        checkCell(from);
        checkCell(to);
        int place = to << HEADING_BITS | facing.code();
        if (listener != null) {
            unfinishedCalls++;
            listener.moved(shark, from, to, facing);
            unfinishedCalls--;
        }
        sharkPlaces[shark] = place;
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        checkShark(shark);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.ate(shark, at, fishSize);
            unfinishedCalls--;
        }
        if (board.fishAt(at) != 0) {
            eatenFish[at >>> 6] |= 1L << at;
        }
        sharkEaten[shark]++;
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        checkShark(shark);
        if (listener != null) {
            unfinishedCalls++;
            listener.grew(shark, size, eaten);
            unfinishedCalls--;
        }
        sharkSizes[shark] = size;
        sharkEaten[shark] = eaten;
    }

    @Override
    public void evicted(int shark, int by, int at) {
        checkShark(shark);
        if (by != 0) {
            checkShark(by);
        }
        if (at != NO_CELL) {
            checkCell(at);
        }
        if (listener != null) {
            unfinishedCalls++;
            listener.evicted(shark, by, at);
            unfinishedCalls--;
        }
        remove(shark);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        checkShark(shark);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.smellDecayed(shark, at);
            unfinishedCalls--;
        }
        smells.remove(at);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        checkShark(shark);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.smellLaid(shark, at, turns);
            unfinishedCalls--;
        }
        smells.lay(at, shark, turn + turns);
    }

    @Override
    public void turned(int shark, Heading facing) {
        int place = sharkCell(shark) << HEADING_BITS | facing.code();
        if (listener != null) {
            unfinishedCalls++;
            listener.turned(shark, facing);
            unfinishedCalls--;
        }
        sharkPlaces[shark] = place;
    }

    @Override
    public void caught(int shark, int at) {
        checkShark(shark);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.caught(shark, at);
            unfinishedCalls--;
        }
        remove(shark);
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        checkShark(shark);
        checkShark(by);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.sharkEaten(shark, by, at);
            unfinishedCalls--;
        }
        remove(shark);
    }

    @Override
    public void vanished(int shark) {
        checkShark(shark);
        if (listener != null) {
            unfinishedCalls++;
            listener.vanished(shark);
            unfinishedCalls--;
        }
        remove(shark);
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        checkFish(fish);
        checkCell(from);
        checkCell(to);
        byte code = (byte) facing.code();
        if (listener != null) {
            unfinishedCalls++;
            listener.fishMoved(fish, from, to, facing);
            unfinishedCalls--;
        }
        moveFish(fish, to);
        fishFacings[fish] = code;
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        checkFish(fish);
        checkCell(from);
        checkCell(to);
        if (listener != null) {
            unfinishedCalls++;
            listener.fishDisplaced(fish, from, to);
            unfinishedCalls--;
        }
        moveFish(fish, to);
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        checkShark(shark);
        checkFish(fish);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.fishEaten(shark, fish, at);
            unfinishedCalls--;
        }
        fishCells[fish] = NO_CELL;
    }

    @Override
    public void anglerMoved(int col) {
        if (col < 0 || col >= board.columns()) {
            throw WorldErrors.because("world.noColumn", col);
        }
        if (listener != null) {
            unfinishedCalls++;
            listener.anglerMoved(col);
            unfinishedCalls--;
        }
        anglerColumn = col;
    }

    @Override
    public void scored(int points) {
        if (listener != null) {
            unfinishedCalls++;
            listener.scored(points);
            unfinishedCalls--;
        }
        score += points;
    }

    @Override
    public void phaseBegan(int phase) {
        if (phase < 0 || phase >= schema.phases().size()) {
            throw WorldErrors.because("world.noPhase", phase);
        }
        if (listener != null) {
            unfinishedCalls++;
            listener.phaseBegan(phase);
            unfinishedCalls--;
        }
    }

    @Override
    public void cellSet(int layer, int at, int before, int value) {
        int[] grid = layers.grid(layer);
        checkCell(at);
        checkBefore(before, grid[at]);
        if (listener != null) {
            unfinishedCalls++;
            listener.cellSet(layer, at, before, value);
            unfinishedCalls--;
        }
        grid[at] = value;
    }

    @Override
    public void numberSet(int layer, int before, int value) {
        int[] counter = layers.counter(layer);
        checkBefore(before, counter[0]);
        if (listener != null) {
            unfinishedCalls++;
            listener.numberSet(layer, before, value);
            unfinishedCalls--;
        }
        counter[0] = value;
    }

    @Override
    public void piecePut(int layer, int piece, int at, int[] attributes) {
        PieceTable table = layers.table(layer);
        table.checkNew(piece, attributes);
        checkCell(at);
        if (listener != null) {
            unfinishedCalls++;
            listener.piecePut(layer, piece, at, attributes);
            unfinishedCalls--;
        }
        table.put(piece, at, attributes);
    }

    @Override
    public void pieceMoved(int layer, int piece, int from, int to, Heading facing) {
        PieceTable table = layers.table(layer);
        table.checkPlace(piece, from);
        checkCell(to);
        Objects.requireNonNull(facing);
        if (listener != null) {
            unfinishedCalls++;
            listener.pieceMoved(layer, piece, from, to, facing);
            unfinishedCalls--;
        }
        table.move(piece, to);
    }

    @Override
    public void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {
        PieceTable table = layers.table(layer);
        table.checkPlace(piece, at);
        checkBefore(before, table.value(piece, attribute));
        table.checkValue(attribute, value);
        if (listener != null) {
            unfinishedCalls++;
            listener.pieceChanged(layer, piece, at, attribute, before, value);
            unfinishedCalls--;
        }
        table.change(piece, attribute, value);
    }

    @Override
    public void pieceTaken(int layer, int piece, int at) {
        PieceTable table = layers.table(layer);
        table.checkPlace(piece, at);
        if (listener != null) {
            unfinishedCalls++;
            listener.pieceTaken(layer, piece, at);
            unfinishedCalls--;
        }
        table.take(piece);
    }

    @Override
    public World copy() {
        return restore(board, state());
    }

    private void remove(int shark) {
        if (isOnBoard(shark)) {
            onBoard[shark >>> 6] &= ~(1L << shark);
            sharksLeft--;
        }
    }

    private void moveFish(int fish, int to) {
        if (fishCells[fish] != NO_CELL) {
            fishCells[fish] = to;
        }
    }

    private static void checkBefore(int stated, int actual) {
        if (stated != actual) {
            throw WorldErrors.about("world.wrongBefore", stated, actual);
        }
    }
}
