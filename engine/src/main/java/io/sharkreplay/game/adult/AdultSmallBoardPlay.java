package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * The correct and fast solver, for a board that fits the processor's cache. It keeps each cell's smell itself, as the turn at
 * which that is due, which is quicker than asking the world.
 */
final class AdultSmallBoardPlay implements Solver.Play {
    static final int MAX_SIZE = 128;

    private final WorldView world;
    private final AdultRules rules;
    private final int size;
    private final int[] offsetByCode = new int[Direction.values().length];

    // By cell + size, so that a spare row lies above and below.
    private final byte[] waysOnBoard;
    private final int[] dueTurns;
    private final int[] owners;
    private final int[] arrivalTurns;
    private final int[] firstArrivals;

    // By position among the living: the shark, its cell, and its order for the way it faces.
    private final int[] living;
    private final int[] cells;
    private final byte[] orders;

    private final int[] evicted;
    private int livingCount;

    AdultSmallBoardPlay(Scenario scenario, WorldView world) {
        this.world = world;
        rules = AdultRules.of(scenario);
        size = world.size();
        waysOnBoard = new byte[size * (size + 2)];
        for (int cell = 0; cell < size * size; cell++) {
            waysOnBoard[cell + size] = (byte) Ways.onBoard(cell, size);
        }
        dueTurns = new int[waysOnBoard.length];
        owners = new int[waysOnBoard.length];
        arrivalTurns = new int[waysOnBoard.length];
        firstArrivals = new int[waysOnBoard.length];
        livingCount = world.sharksLeft();
        living = new int[livingCount];
        cells = new int[livingCount];
        orders = new byte[livingCount];
        evicted = new int[livingCount];
        for (int i = 0, shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            keep(i++, shark, world.sharkCell(shark), world.sharkFacing(shark));
        }
        if (world.oldestSmell() != WorldView.NO_CELL) {
            for (int cell : world.state().smells().cells()) {
                dueTurns[cell + size] = world.turn() + world.smellTurnsLeft(cell);
                owners[cell + size] = world.smellOwner(cell);
            }
        }
        for (Direction way : AdultShark.DIRECTIONS) {
            offsetByCode[way.code()] = way.offset(size);
        }
    }

    @Override
    public void open(EventSink sink) {
        laySmells(0, sink);
    }

    @Override
    public Optional<Outcome> outcome() {
        return livingCount > 1 ? Optional.empty() : Optional.of(Outcome.finished(world.turn()));
    }

    @Override
    public void playTurn(EventSink sink) {
        int turn = world.turn();
        int evictedCount = move(turn, sink);
        for (int i = 0; i < evictedCount; i++) {
            int cell = world.sharkCell(evicted[i]);
            sink.evicted(evicted[i], firstArrivals[cell + size], cell);
        }
        for (int cell = world.oldestSmell();
                cell != WorldView.NO_CELL && dueTurns[cell + size] <= turn;
                cell = world.oldestSmell()) {
            sink.smellDecayed(owners[cell + size], cell);
        }
        laySmells(turn, sink);
    }

    /** Moves sharks by rising number, so the first on a cell is the one that stays. Gives the number that came later. */
    private int move(int turn, EventSink sink) {
        int stayCount = 0;
        int evictedCount = 0;
        for (int i = 0; i < livingCount; i++) {
            int shark = living[i];
            int from = cells[i];
            int clean = waysWithoutSmell(from + size, turn);
            Direction way = Ways.first(orders[i], clean != 0 ? clean : waysOntoOwnSmell(from + size, shark));
            int to = from + offsetByCode[way.code()];
            sink.moved(shark, from, to, way);
            if (arrivalTurns[to + size] == turn) {
                evicted[evictedCount++] = shark;
            } else {
                arrivalTurns[to + size] = turn;
                firstArrivals[to + size] = shark;
                keep(stayCount++, shark, to, way);
            }
        }
        livingCount = stayCount;
        return evictedCount;
    }

    private void keep(int index, int shark, int cell, Direction facing) {
        living[index] = shark;
        cells[index] = cell;
        orders[index] = (byte) rules.order(shark, facing);
    }

    /** A difference's sign in place of a comparison, whose result the processor could not predict. */
    private int waysWithoutSmell(int at, int turn) {
        return waysOnBoard[at]
                & ((((dueTurns[at - size] - turn) >> 31) & Ways.UP)
                        | (((dueTurns[at + size] - turn) >> 31) & Ways.DOWN)
                        | (((dueTurns[at - 1] - turn) >> 31) & Ways.LEFT)
                        | (((dueTurns[at + 1] - turn) >> 31) & Ways.RIGHT));
    }

    private int waysOntoOwnSmell(int at, int shark) {
        return waysOnBoard[at]
                & ((owners[at - size] == shark ? Ways.UP : 0)
                        | (owners[at + size] == shark ? Ways.DOWN : 0)
                        | (owners[at - 1] == shark ? Ways.LEFT : 0)
                        | (owners[at + 1] == shark ? Ways.RIGHT : 0));
    }

    private void laySmells(int turn, EventSink sink) {
        for (int i = 0; i < livingCount; i++) {
            sink.smellLaid(living[i], cells[i], rules.smellTurns());
            dueTurns[cells[i] + size] = turn + rules.smellTurns();
            owners[cells[i] + size] = living[i];
        }
    }
}
