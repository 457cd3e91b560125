package io.sharkreplay.game.fishing;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/** The correct and fast solver. A turn costs the same for each living shark, whatever its speed and the size of the board. */
final class FishingReferencePlay implements Solver.Play {
    private final WorldView world;
    private final Board board;

    /** By cell: the largest shark there, or 0. */
    private final int[] largest;

    /** Those on the board, by rising number. */
    private final Swim[] living;

    private int livingCount;

    /** A shark on its lane. */
    private static final class Swim {
        final int shark;
        final Lane lane;
        final boolean moves;
        final int step;
        int place;
        int cell;

        Swim(WorldView world, int shark) {
            Board board = world.board();
            this.shark = shark;
            cell = world.sharkCell(shark);
            lane = Lane.of(board, cell, world.sharkFacing(shark));
            moves = board.sharkSpeed(shark) > 0;
            step = board.sharkSpeed(shark) % lane.lap();
            place = lane.placeOf(cell, world.sharkFacing(shark));
        }
    }

    FishingReferencePlay(WorldView world) {
        this.world = world;
        board = world.board();
        largest = new int[board.cellCount()];
        livingCount = world.sharksLeft();
        living = new Swim[livingCount];
        for (int i = 0, shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            living[i++] = new Swim(world, shark);
        }
        findLargest();
    }

    @Override
    public Optional<Outcome> outcome() {
        return world.turn() < board.columns() ? Optional.empty() : Optional.of(Outcome.finished(world.score()));
    }

    @Override
    public void playTurn(EventSink sink) {
        swim(fish(world.turn() - 1, sink), sink);
        fight(sink);
    }

    /** Gives the shark that is caught, or 0. */
    private int fish(int col, EventSink sink) {
        sink.anglerMoved(col);
        for (int cell = col; cell < largest.length; cell += board.columns()) {
            if (largest[cell] != 0) {
                sink.caught(largest[cell], cell);
                sink.scored(board.sharkSize(largest[cell]));
                return largest[cell];
            }
        }
        return 0;
    }

    private void swim(int caught, EventSink sink) {
        int kept = 0;
        for (int i = 0; i < livingCount; i++) {
            Swim swim = living[i];
            largest[swim.cell] = 0;
            if (swim.shark == caught) {
                continue;
            }
            kept = keep(i, kept);
            if (swim.moves) {
                int from = swim.cell;
                int ahead = swim.place + swim.step;
                swim.place = ahead >= swim.lane.lap() ? ahead - swim.lane.lap() : ahead;
                swim.cell = swim.lane.cellAt(swim.place);
                sink.moved(swim.shark, from, swim.cell, swim.lane.facingOnArrivalAt(swim.place));
            }
        }
        livingCount = kept;
    }

    private void findLargest() {
        for (int i = 0; i < livingCount; i++) {
            Swim swim = living[i];
            int rival = largest[swim.cell];
            if (rival == 0 || board.sharkSize(rival) < board.sharkSize(swim.shark)) {
                largest[swim.cell] = swim.shark;
            }
        }
    }

    private void fight(EventSink sink) {
        findLargest();
        int kept = 0;
        for (int i = 0; i < livingCount; i++) {
            Swim swim = living[i];
            if (largest[swim.cell] == swim.shark) {
                kept = keep(i, kept);
            } else {
                sink.sharkEaten(swim.shark, largest[swim.cell], swim.cell);
            }
        }
        livingCount = kept;
    }

    private int keep(int index, int kept) {
        living[kept] = living[index];
        return kept + 1;
    }
}
