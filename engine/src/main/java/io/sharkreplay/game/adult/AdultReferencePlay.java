package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * The correct and fast solver. A turn costs the same for each living shark whatever the size of the board: smells decay
 * from the head of the world's queue, and a move is chosen by one look-up.
 */
final class AdultReferencePlay implements Solver.Play {
    // A set of directions has bit 0 for up, 1 for down, 2 for left and 3 for right.
    private static final int UP = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int RIGHT = 8;
    private static final int ALL_WAYS = 15;

    /** By order and set of directions: the first of them in that order. */
    private static final Direction[] FIRST_OF = firstOfEachSet();

    private final WorldView world;
    private final AdultRules rules;
    private final int size;

    /**
 * A bit for each cell + size: set for a smell, for a cell that a shark has just reached, and in a spare row above and below.
 * A byte for each would not fit the processor's cache on a large board.
 */
private final long[] taken;

    private final int[] offsetByCode = new int[Direction.values().length];
    private final int[] living;
    private final int[] evicted;

    // By position in living: the shark's cell, its order for the way it faces, and this turn's ways without a smell.
    private final int[] positions;
    private final byte[] orders;
    private final byte[] cleanWays;

    private int livingCount;

    AdultReferencePlay(Scenario scenario, WorldView world) {
        this.world = world;
        rules = AdultRules.of(scenario);
        size = world.size();
        taken = new long[size * (size + 2) / Long.SIZE + 1];
for (int col = 0; col < size; col++) { take(col - size); take(size * size + col); }
        livingCount = world.sharksLeft();
        living = new int[livingCount];
        cleanWays = new byte[livingCount];
        evicted = new int[livingCount];
        positions = new int[livingCount];
        orders = new byte[livingCount];
        for (int shark = 1; shark <= livingCount; shark++) {
            keep(shark - 1, shark, world.sharkCell(shark), world.sharkFacing(shark));
        }
        for (Direction way : AdultShark.DIRECTIONS) {
            offsetByCode[way.code()] = way.offset(size);
        }
    }

    private static Direction[] firstOfEachSet() {
        Direction[] first = new Direction[Orders.COUNT << 4];
        for (int i = 0; i < first.length; i++) {
            first[i] = Direction.NONE;
            for (Direction way : Orders.get(i >> 4)) {
                if (first[i] == Direction.NONE && (i & bit(way)) != 0) {
                    first[i] = way;
                }
            }
        }
        return first;
    }

    private static int bit(Direction way) {
        return 1 << (way.code() - 1);
    }

    @Override
    public void open(EventSink sink) {
        laySmells(sink);
    }

    @Override
    public Optional<Outcome> outcome() {
        return livingCount > 1 ? Optional.empty() : Optional.of(Outcome.finished(world.turn()));
    }

    @Override
    public void playTurn(EventSink sink) {
        lookAround();
        int evictedCount = move(sink);
        for (int i = 0; i < evictedCount; i++) {
            evict(evicted[i], sink);
        }
        decaySmells(sink);
        laySmells(sink);
    }

    /** Moves sharks by rising number, so the first on a cell is the one that stays. Gives the number that came later. */
    private int move(EventSink sink) {
        int stayCount = 0;
        int evictedCount = 0;
        for (int i = 0; i < livingCount; i++) {
            int shark = living[i];
            int from = positions[i];
            int ways = cleanWays[i];
            Direction way = FIRST_OF[orders[i] << 4 | (ways != 0 ? ways : waysOntoOwnSmell(shark, from))];
            int to = from + offsetByCode[way.code()];
            sink.moved(shark, from, to, way);
            // Nobody else can step onto its own smell.
if (ways == 0 || takenAt(to) == 0) { take(to);
                keep(stayCount++, shark, to, way);
            } else {
                evicted[evictedCount++] = shark;
            }
        }
        livingCount = stayCount;
        return evictedCount;
    }

    private void keep(int index, int shark, int cell, Direction facing) {
        living[index] = shark;
        positions[index] = cell;
        orders[index] = (byte) rules.order(shark, facing);
    }

    /** A loop of its own, with no branch, so that the processor can wait for many cache misses at once. */
    private void lookAround() {
        for (int i = 0; i < livingCount; i++) {
            cleanWays[i] = (byte) cleanWaysFrom(positions[i]);
        }
    }

    private int cleanWaysFrom(int cell) {
        int blocked = takenAt(cell - size) * UP | takenAt(cell + size) * DOWN | takenAt(cell - 1) * LEFT | takenAt(cell + 1) * RIGHT;
int col = cell % size;
return ALL_WAYS & ~(blocked | (col == 0 ? LEFT : 0) | (col == size - 1 ? RIGHT : 0));
    }

    private int waysOntoOwnSmell(int shark, int cell) {
        int open = waysOnBoard(cell);
        return ((open & UP) != 0 && world.smellOwner(cell - size) == shark ? UP : 0)
                | ((open & DOWN) != 0 && world.smellOwner(cell + size) == shark ? DOWN : 0)
                | ((open & LEFT) != 0 && world.smellOwner(cell - 1) == shark ? LEFT : 0)
                | ((open & RIGHT) != 0 && world.smellOwner(cell + 1) == shark ? RIGHT : 0);
    }

    private void evict(int shark, EventSink sink) {
        sink.evicted(shark, lowestAt(world.sharkCell(shark)), world.sharkCell(shark));
    }

    /** Each shark that has just arrived has left its smell next door. */
    private int lowestAt(int cell) {
        int lowest = Integer.MAX_VALUE;
        for (int ways = waysOnBoard(cell); ways != 0; ways &= ways - 1) { int owner = world.smellOwner(cell + offsetByCode[Integer.numberOfTrailingZeros(ways) + 1]);
            if (owner != 0 && world.sharkCell(owner) == cell && world.isOnBoard(owner)) {
                lowest = Math.min(lowest, owner);
            }
        }
        return lowest;
    }

    private void decaySmells(EventSink sink) {
        for (int cell = world.oldestSmell();
                cell != WorldView.NO_CELL && world.smellTurnsLeft(cell) <= 0;
                cell = world.oldestSmell()) {
            sink.smellDecayed(world.smellOwner(cell), cell);
            taken[(cell + size) >>> 6] &= ~(1L << (cell + size));
        }
    }

    private void laySmells(EventSink sink) {
        for (int i = 0; i < livingCount; i++) {
            int cell = positions[i];
            sink.smellLaid(living[i], cell, rules.smellTurns());
            take(cell);
        }
    }

private void take(int cell) { taken[(cell + size) >>> 6] |= 1L << (cell + size); }

private int takenAt(int cell) { return (int) (taken[(cell + size) >>> 6] >>> (cell + size)) & 1; }

private int waysOnBoard(int cell) {
int col = cell % size;
return (cell >= size ? UP : 0) | (cell < size * (size - 1) ? DOWN : 0) | (col > 0 ? LEFT : 0) | (col < size - 1 ? RIGHT : 0);
}
}
