package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.Optional;

/**
 * The correct and fast solver, for a large board. A turn costs the same for each living shark whatever the size of the board: smells decay
 * from the head of the world's queue, and a move is chosen by one look-up. It keeps nothing for each cell, which on a large board
 * would crowd the world's own data out of the processor's cache.
 */
final class AdultLargeBoardPlay implements Solver.Play {

    /**
     * So many sharks are looked up in the world, in a loop of its own, before any of their events is emitted. The processor then
     * waits for many cache misses at once, and the events find all at hand.
     */
    private static final int BATCH = 512;

    private final WorldView world;
    private final AdultRules rules;
    private final int size;

    private final int[] offsetByCode = new int[Direction.values().length];
    private final int[] living;

    // By position in living: the shark's four orders, and the one for the way it faces.
    private final int[] allOrders;
    private final byte[] orders;

    // By position in the batch: the shark's cell, and its ways without a smell.
    private final int[] cells;
    private final byte[] cleanWays;

    /** The positions in living of those that may have come to a cell after another. */
    private final int[] latecomers;

    /** A bit for each cell that a shark has reached in this turn. Where sharks are few, many cells share a bit. */
    private final long[] reached;

    private int reachedWords;
    private int latecomerCount;
    private int livingCount;

    AdultLargeBoardPlay(Scenario scenario, WorldView world) {
        this.world = world;
        rules = AdultRules.of(scenario);
        size = world.size();
        reached = new long[ceilingPowerOfTwo(size * size / Long.SIZE + 1)];
        livingCount = world.sharksLeft();
        living = new int[livingCount];
        cells = new int[Math.min(livingCount, BATCH)];
        cleanWays = new byte[cells.length];
        latecomers = new int[livingCount];

        allOrders = new int[livingCount];
        orders = new byte[livingCount];
        for (int i = 0, shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            admit(i++, shark);
        }
        for (Direction way : AdultShark.DIRECTIONS) {
            offsetByCode[way.code()] = way.offset(size);
        }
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
        move(sink);
        evict(sink);
        decaySmells(sink);
        laySmells(sink);
    }

    /** Moves sharks by rising number, so the first on a cell is the one that stays. */
    private void move(EventSink sink) {
        reachedWords = Math.min(reached.length, ceilingPowerOfTwo(livingCount));
        Arrays.fill(reached, 0, reachedWords, 0);
        latecomerCount = 0;
        for (int start = 0; start < livingCount; start += BATCH) {
            int count = lookUp(start);
            lookAround(count);
            move(start, count, sink);
            noteLatecomers(start, count);
        }
    }

    /** Gives the size of the batch that starts here. */
    private int lookUp(int start) {
        int count = Math.min(livingCount - start, BATCH);
        for (int i = 0; i < count; i++) {
            cells[i] = world.sharkCell(living[start + i]);
        }
        return count;
    }

    private void lookAround(int count) {
        for (int i = 0; i < count; i++) {
            cleanWays[i] = (byte) world.waysWithoutSmell(cells[i]);
        }
    }

    private void move(int start, int count, EventSink sink) {
        for (int i = 0; i < count; i++) {
            int shark = living[start + i];
            int from = cells[i];
            Direction way =
                    Ways.first(orders[start + i], cleanWays[i] != 0 ? cleanWays[i] : waysOntoOwnSmell(shark, from));
            cells[i] = from + offsetByCode[way.code()];
            orders[start + i] = orderFor(start + i, way);
            sink.moved(shark, from, cells[i], way);
        }
    }

    private void noteLatecomers(int start, int count) {
        for (int i = 0; i < count; i++) {
            int word = (cells[i] >>> 6) & (reachedWords - 1);
            if ((reached[word] & (1L << cells[i])) != 0) {
                latecomers[latecomerCount++] = start + i;
            }
            reached[word] |= 1L << cells[i];
        }
    }

    private static int ceilingPowerOfTwo(int number) {
        return Integer.highestOneBit(2 * number - 1);
    }

    private void admit(int i, int shark) {
        living[i] = shark;

        for (int code = 1; code <= AdultShark.DIRECTIONS.size(); code++) {
            allOrders[i] |= rules.order(shark, Direction.ofCode(code)) << (Byte.SIZE * (code - 1));
        }
        orders[i] = orderFor(i, world.sharkFacing(shark));
    }

    private byte orderFor(int i, Direction facing) {
        return (byte) (allOrders[i] >> (Byte.SIZE * (facing.code() - 1)));
    }

    private int waysOntoOwnSmell(int shark, int cell) {
        int open = Ways.onBoard(cell, size);
        return ((open & Ways.UP) != 0 && world.smellOwner(cell - size) == shark ? Ways.UP : 0)
                | ((open & Ways.DOWN) != 0 && world.smellOwner(cell + size) == shark ? Ways.DOWN : 0)
                | ((open & Ways.LEFT) != 0 && world.smellOwner(cell - 1) == shark ? Ways.LEFT : 0)
                | ((open & Ways.RIGHT) != 0 && world.smellOwner(cell + 1) == shark ? Ways.RIGHT : 0);
    }

    private void evict(EventSink sink) {
        int firstGap = livingCount;
        for (int late = 0; late < latecomerCount; late++) {
            int i = latecomers[late];
            int cell = world.sharkCell(living[i]);
            int lowest = lowestAt(cell);
            if (lowest != living[i]) {
                sink.evicted(living[i], lowest, cell);
                living[i] = 0;
                firstGap = Math.min(firstGap, i);
            }
        }
        closeGaps(firstGap);
    }

    private void closeGaps(int firstGap) {
        int kept = firstGap;
        for (int i = firstGap; i < livingCount; i++) {
            living[kept] = living[i];

            allOrders[kept] = allOrders[i];
            orders[kept] = orders[i];
            kept += Integer.signum(living[i]);
        }
        livingCount = kept;
    }

    /** Each shark that has just arrived has left its smell next door. */
    private int lowestAt(int cell) {
        int lowest = Integer.MAX_VALUE;
        for (int ways = Ways.onBoard(cell, size); ways != 0; ways &= ways - 1) {
            int owner = world.smellOwner(cell + offsetByCode[Integer.numberOfTrailingZeros(ways) + 1]);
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
        }
    }

    private void laySmells(EventSink sink) {
        for (int start = 0; start < livingCount; start += BATCH) {
            laySmells(start, lookUp(start), sink);
        }
    }

    private void laySmells(int start, int count, EventSink sink) {
        for (int i = 0; i < count; i++) {
            sink.smellLaid(living[start + i], cells[i], rules.smellTurns());
        }
    }
}
