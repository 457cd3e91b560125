package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules, written to be read: one method for each. {@link AdultMistakes} overrides one at a time. */
class AdultPlainPlay implements Solver.Play {
    final WorldView world;
    final AdultRules rules;

    /** By cell: the sharks that have arrived there in this turn, lowest first. */
    final Map<Integer, List<Integer>> arrivals = new HashMap<>();

    AdultPlainPlay(Scenario scenario, WorldView world) {
        this.world = world;
        rules = AdultRules.of(scenario);
    }

    List<Direction> preference(int shark) {
        return rules.preference(shark, world.sharkFacing(shark));
    }

    int smellSeenAt(int cell) {
        return world.smellOwner(cell);
    }

    Direction chooseAmongOwn(List<Direction> ways) {
        return ways.get(0);
    }

    /** The shark that this one gives way to, or itself if it stays. */
    int winner(int shark, List<Integer> crowd) {
        return crowd.get(0);
    }

    boolean decays(int cell) {
        return world.smellTurnsLeft(cell) <= 0;
    }

    int cellToMark(int from, int to) {
        return to;
    }

    int smellTurns() {
        return rules.smellTurns();
    }

    int sharksCounted() {
        return world.sharksLeft();
    }

    void lay(int shark, int cell, EventSink sink) {
        sink.smellLaid(shark, cell, smellTurns());
    }

    @Override
    public void open(EventSink sink) {
        sharks().forEach(shark -> lay(shark, world.sharkCell(shark), sink));
    }

    @Override
    public Optional<Outcome> outcome() {
        return sharksCounted() > 1 ? Optional.empty() : Optional.of(Outcome.finished(world.turn()));
    }

    @Override
    public void playTurn(EventSink sink) {
        arrivals.clear();
        Map<Integer, Integer> cameFrom = new HashMap<>();
        for (int shark : sharks()) {
            cameFrom.put(shark, world.sharkCell(shark));
            move(shark, sink);
        }
        sharks().forEach(shark -> evictIfOutranked(shark, sink));
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            if (world.smellOwner(cell) != 0 && decays(cell)) {
                sink.smellDecayed(world.smellOwner(cell), cell);
            }
        }
        for (int shark : sharks()) {
            int cell = world.sharkCell(shark);
            lay(shark, cellToMark(cameFrom.getOrDefault(shark, cell), cell), sink);
        }
    }

    /** Only a mistake can leave a shark with no move, and it then stays where it is. */
    final Direction choose(int shark) {
        List<Direction> clean = waysWithSmellOf(0, shark);
        if (!clean.isEmpty()) {
            return clean.get(0);
        }
        List<Direction> own = waysWithSmellOf(shark, shark);
        return own.isEmpty() ? Direction.NONE : chooseAmongOwn(own);
    }

    private void move(int shark, EventSink sink) {
        Direction way = choose(shark);
        if (way != Direction.NONE) {
            int from = world.sharkCell(shark);
            sink.moved(shark, from, way.neighbour(from, world.size()), way);
        }
        arrivals.computeIfAbsent(world.sharkCell(shark), cell -> new ArrayList<>())
                .add(shark);
    }

    private List<Direction> waysWithSmellOf(int owner, int shark) {
        List<Direction> ways = new ArrayList<>();
        for (Direction way : preference(shark)) {
            int cell = way.neighbour(world.sharkCell(shark), world.size());
            if (cell != WorldView.NO_CELL && smellSeenAt(cell) == owner) {
                ways.add(way);
            }
        }
        return ways;
    }

    private void evictIfOutranked(int shark, EventSink sink) {
        int cell = world.sharkCell(shark);
        int winner = winner(shark, arrivals.getOrDefault(cell, List.of(shark)));
        if (winner != shark) {
            sink.evicted(shark, winner, cell);
        }
    }

    final List<Integer> sharks() {
        List<Integer> sharks = new ArrayList<>();
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            sharks.add(shark);
        }
        return sharks;
    }
}
