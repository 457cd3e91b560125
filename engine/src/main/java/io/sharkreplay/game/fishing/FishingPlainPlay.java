package io.sharkreplay.game.fishing;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules, written to be read: one method for each. {@link FishingMistakes} overrides one at a time. */
class FishingPlainPlay implements Solver.Play {
    final WorldView world;
    final Board board;

    /** Where a shark is after its steps, and how it faces there. */
    record Arrival(int cell, Direction facing) {}

    FishingPlainPlay(WorldView world) {
        this.world = world;
        board = world.board();
    }

    /** The shark that the angler takes from this column. Of those that a wrong run left on one cell, it sees the largest. */
    Optional<Integer> prey(int col) {
        return inColumn(col)
                .min(Comparator.comparingInt(world::sharkCell).thenComparingInt(shark -> -world.sharkSize(shark)));
    }

    int steps(int shark) {
        return board.sharkSpeed(shark);
    }

    Direction facing(int shark) {
        return world.sharkFacing(shark);
    }

    /** The one that stays, of those on one cell in the order in which they came. */
    int winner(List<Integer> crowd) {
        return Collections.max(crowd, Comparator.comparingInt(world::sharkSize));
    }

    void swimAndFight(EventSink sink) {
        List<Integer> sharks = rowByRow();
        sharks().forEach(shark -> swim(shark, sink));
        fight(sharks, sink);
    }

    void eat(int shark, int by, EventSink sink) {
        sink.sharkEaten(shark, by, world.sharkCell(shark));
    }

    @Override
    public Optional<Outcome> outcome() {
        return world.turn() < board.columns() ? Optional.empty() : Optional.of(Outcome.finished(world.score()));
    }

    @Override
    public void playTurn(EventSink sink) {
        sink.anglerMoved(world.turn() - 1);
        prey(world.turn() - 1).ifPresent(shark -> {
            sink.caught(shark, world.sharkCell(shark));
            sink.scored(world.sharkSize(shark));
        });
        swimAndFight(sink);
    }

    final Arrival arrival(int shark) {
        Lane lane = Lane.of(board, world.sharkCell(shark), facing(shark));
        int place = (lane.placeOf(world.sharkCell(shark), facing(shark)) + steps(shark) % lane.lap()) % lane.lap();
        return new Arrival(lane.cellAt(place), steps(shark) == 0 ? facing(shark) : lane.facingOnArrivalAt(place));
    }

    final void swim(int shark, EventSink sink) {
        if (steps(shark) > 0) {
            Arrival arrival = arrival(shark);
            sink.moved(shark, world.sharkCell(shark), arrival.cell(), arrival.facing());
        }
    }

    final void fight(List<Integer> fighters, EventSink sink) {
        Map<Integer, List<Integer>> crowds = fighters.stream().collect(Collectors.groupingBy(world::sharkCell));
        for (int shark : sharks()) {
            int winner = winner(crowds.getOrDefault(world.sharkCell(shark), List.of(shark)));
            if (winner != shark) {
                eat(shark, winner, sink);
            }
        }
    }

    final Stream<Integer> inColumn(int col) {
        return sharks().stream().filter(shark -> world.sharkCell(shark) % board.columns() == col);
    }

    /** In the order in which a program that scans its grid meets them. */
    final List<Integer> rowByRow() {
        return sharks().stream()
                .sorted(Comparator.comparingInt(world::sharkCell))
                .toList();
    }

    final List<Integer> sharks() {
        return IntStream.iterate(world.nextShark(0), shark -> shark != 0, world::nextShark)
                .boxed()
                .toList();
    }
}
