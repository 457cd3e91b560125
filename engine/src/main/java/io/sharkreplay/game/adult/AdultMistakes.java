package io.sharkreplay.game.adult;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** The known mistakes of Adult Shark. Each is {@link AdultPlainPlay} with one rule changed. */
final class AdultMistakes {
    static final List<Solver> ALL = List.of(
            mistake("smell-behind", SmellBehind::new),
            mistake("smell-short", SmellShort::new),
            mistake("smell-long", SmellLong::new),
            mistake("stale-expiry", StaleExpiry::new),
            mistake("one-by-one", OneByOne::new),
            mistake("last-own-smell", LastOwnSmell::new),
            mistake("erases-evicted-smell", ErasesEvictedSmell::new),
            mistake("triple-count", TripleCount::new),
            mistake("accepts-1001", Accepts1001::new),
            mistake("rejects-1000", Rejects1000::new));

    private AdultMistakes() {}

    private static Solver mistake(String name, BiFunction<Scenario, WorldView, Solver.Play> play) {
        return AdultShark.solver(name, true, play);
    }

    private static final class SmellBehind extends AdultPlainPlay {
        SmellBehind(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        int cellToMark(int from, int to) {
            return from;
        }
    }

    private static final class SmellShort extends AdultPlainPlay {
        SmellShort(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        int smellTurns() {
            return Math.max(rules.smellTurns() - 1, 1);
        }
    }

    private static final class SmellLong extends AdultPlainPlay {
        SmellLong(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        int smellTurns() {
            return rules.smellTurns() + 1;
        }
    }

    private static final class StaleExpiry extends AdultPlainPlay {
        private final Map<Integer, Set<Integer>> cellsDue = new HashMap<>();

        /** In mid-run, it knows only of the smells that are on the board, and not of those that they replaced. */
        StaleExpiry(Scenario scenario, WorldView world) {
            super(scenario, world);
            for (int cell : world.state().smells().cells()) {
                schedule(cell, Math.max(world.smellTurnsLeft(cell), 1));
            }
        }

        private void schedule(int cell, int turnsLeft) {
            cellsDue.computeIfAbsent(world.turn() + turnsLeft, turn -> new HashSet<>())
                    .add(cell);
        }

        @Override
        void lay(int shark, int cell, EventSink sink) {
            super.lay(shark, cell, sink);
            schedule(cell, smellTurns());
        }

        @Override
        boolean decays(int cell) {
            return cellsDue.getOrDefault(world.turn(), Set.of()).contains(cell);
        }

        @Override
        public void playTurn(EventSink sink) {
            super.playTurn(sink);
            cellsDue.remove(world.turn());
        }
    }

    private static final class OneByOne extends AdultPlainPlay {
        OneByOne(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        int smellSeenAt(int cell) {
            List<Integer> earlier = arrivals.get(cell);
            return earlier == null ? super.smellSeenAt(cell) : earlier.get(0);
        }
    }

    private static final class LastOwnSmell extends AdultPlainPlay {
        LastOwnSmell(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        Direction chooseAmongOwn(List<Direction> ways) {
            return ways.get(ways.size() - 1);
        }
    }

    private static final class ErasesEvictedSmell extends AdultPlainPlay {
        ErasesEvictedSmell(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        boolean decays(int cell) {
            return super.decays(cell) || !world.isOnBoard(world.smellOwner(cell));
        }
    }

    private static final class TripleCount extends AdultPlainPlay {
        private int pairs;

        /** In mid-run, it starts from the true count. */
        TripleCount(Scenario scenario, WorldView world) {
            super(scenario, world);
            pairs = world.board().sharkCount() - world.sharksLeft();
        }

        @Override
        public void playTurn(EventSink sink) {
            super.playTurn(sink);
            arrivals.values().forEach(crowd -> pairs += crowd.size() * (crowd.size() - 1) / 2);
        }

        @Override
        int sharksCounted() {
            return world.board().sharkCount() - pairs;
        }
    }

    private static final class Accepts1001 extends AdultPlainPlay {
        Accepts1001(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        public int lastTurn(int turnLimit) {
            return turnLimit + 1;
        }
    }

    private static final class Rejects1000 extends AdultPlainPlay {
        Rejects1000(Scenario scenario, WorldView world) {
            super(scenario, world);
        }

        @Override
        public int lastTurn(int turnLimit) {
            return turnLimit - 1;
        }
    }
}
