package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.AbstractList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Plays two runs of one board in step, a turn of each in memory at a time, to find where they part. */
public final class Differ {
    private static final Set<EventType> ALL_TYPES = EnumSet.allOf(EventType.class);

    private final Player a;
    private final Player b;
    private final Set<Aspect> compared = EnumSet.noneOf(Aspect.class);
    private final Set<EventType> decisive = EnumSet.noneOf(EventType.class);

    /** Whether the board itself is compared after each turn, because a run does not show all of its events. */
    private final boolean byState;

    private int firstDetour = -1;
    private int lastSharedTurn = -1;

    private static final class Player {
        final Timeline run;
        final TurnEvents events;
        boolean running = true;

        Player(Timeline run) {
            if (run.world().turn() >= 0) {
                throw new IllegalArgumentException("the run has already begun");
            }
            this.run = run;
            events = new TurnEvents(run.world().size());
        }

        void play(int turn) throws IOException {
            events.reset(turn);
            running = running && run.advance(events);
        }

        boolean isCutShort() {
            return !running && run.outcome().ending().isCutShort();
        }
    }

    private Differ(Timeline first, Timeline second, Set<EventType> decisiveTypes) {
        if (!first.header().scenario().equals(second.header().scenario())) {
            throw new IllegalArgumentException(Messages.get("replay.differentBoards"));
        }
        a = new Player(first);
        b = new Player(second);
        compared.addAll(first.header().observed());
        compared.addAll(second.header().observed());
        compared.removeIf(
                aspect -> !first.header().shows(aspect) || !second.header().shows(aspect));
        if (compared.contains(Aspect.EVENTS)) {
            decisive.addAll(decisiveTypes);
        } else if (compared.contains(Aspect.MEALS)) {
            decisive.add(EventType.ATE);
            if (compared.contains(Aspect.SIZES)) {
                decisive.add(EventType.GREW);
            }
        }
        byState = !compared.contains(Aspect.EVENTS)
                && (compared.contains(Aspect.SHARKS) || compared.contains(Aspect.SMELLS));
    }

    /**
     * Compares two runs that have not begun, and plays both to their ends for their outcomes.
     *
     * @throws IllegalArgumentException if they are of different boards
     */
    public static Comparison compare(Timeline a, Timeline b) throws IOException {
        Differ differ = new Differ(a, b, a.header().decisive());
        Optional<Difference> difference = differ.search();
        return new Comparison(difference, optional(differ.firstDetour), a.finish(), b.finish());
    }

    /** Plays only as far as the first difference, with these event types as the ones that count. */
    static Optional<Difference> firstDifference(Timeline a, Timeline b, Set<EventType> decisive) throws IOException {
        return new Differ(a, b, decisive).search();
    }

    private Optional<Difference> search() throws IOException {
        // Where moves decide nothing, a run that goes on longer differs only once it has a decisive event.
        boolean extraTurnsAreFree = !byState && !decisive.contains(EventType.MOVED);
        for (int turn = 0; ; turn++) {
            a.play(turn);
            b.play(turn);
            if (!a.running && !b.running) {
                return compareEnds(turn - 1);
            }
            boolean decisiveEventsDiffer = compareEvents(turn);
            if (a.running != b.running) {
                noteDetour(turn);
                if (decisiveEventsDiffer || !extraTurnsAreFree || a.isCutShort() || b.isCutShort()) {
                    return found(a.running ? Kind.B_STOPS_EARLIER : Kind.A_STOPS_EARLIER, turn);
                }
            } else if (decisiveEventsDiffer) {
                return found(Kind.EVENTS, turn);
            } else if (byState && WorldDifferences.any(a.run.world(), b.run.world(), compared)) {
                return found(Kind.STATE, turn);
            }
            if (a.events.hasAny(decisive)) {
                lastSharedTurn = turn;
            }
        }
    }

    private boolean compareEvents(int turn) {
        if (a.events.sameSequenceAs(b.events)) {
            return false;
        }
        if (firstDetour < 0 && differIn(ALL_TYPES)) {
            noteDetour(turn);
        }
        return firstDetour >= 0 && differIn(decisive);
    }

    private boolean differIn(Set<EventType> types) {
        return !a.events.missingFrom(b.events, types).isEmpty()
                || !b.events.missingFrom(a.events, types).isEmpty();
    }

    private void noteDetour(int turn) {
        firstDetour = firstDetour < 0 ? turn : firstDetour;
    }

    private Optional<Difference> compareEnds(int lastTurn) {
        // The same events in another order can leave another world: a smell that decays after it is laid, say.
        if (firstDetour < 0 && !a.run.world().equals(b.run.world())) {
            return found(Kind.STATE, lastTurn);
        }
        if (agree(a.run.outcome(), b.run.outcome())) {
            return Optional.empty();
        }
        int turnsA = a.run.world().turn();
        int turnsB = b.run.world().turn();
        return turnsA == turnsB
                ? found(Kind.OUTCOME, lastTurn)
                : found(turnsA < turnsB ? Kind.A_STOPS_EARLIER : Kind.B_STOPS_EARLIER, Math.min(turnsA, turnsB) + 1);
    }

    private static boolean agree(Outcome a, Outcome b) {
        return a.answer().equals(b.answer())
                && a.ending().isCutShort() == b.ending().isCutShort();
    }

    private Optional<Difference> found(Kind kind, int turn) {
        return Optional.of(
                new Difference(kind, turn, optional(lastSharedTurn), compared, describe(a, b), describe(b, a)));
    }

    private Difference.Side describe(Player own, Player other) {
        List<Integer> positions = byState
                ? own.events.missingFrom(other.events, ALL_TYPES).stream()
                        .filter(i -> showsInState(own.events, i))
                        .toList()
                : own.events.missingFrom(other.events, decisive);
        // Messages are made on demand: a large board's turn can hold millions.
        List<Event> events = new AbstractList<>() {
            @Override
            public Event get(int index) {
                return own.events.get(positions.get(index));
            }

            @Override
            public int size() {
                return positions.size();
            }
        };
        return new Difference.Side(events, own.run.world().copy(), own.run.header());
    }

    private boolean showsInState(TurnEvents events, int index) {
        return switch (events.type(index)) {
            case MOVED, TURNED, EVICTED, CAUGHT, SHARK_EATEN, VANISHED ->
                WorldDifferences.sharkDiffers(a.run.world(), b.run.world(), events.shark(index), compared);
            case SMELL_DECAYED, SMELL_LAID ->
                compared.contains(Aspect.SMELLS)
                        && WorldDifferences.smellDiffers(a.run.world(), b.run.world(), events.cell(index));
            case SCORED ->
                compared.contains(Aspect.SCORE)
                        && a.run.world().score() != b.run.world().score();
            default -> decisive.contains(events.type(index));
        };
    }

    private static OptionalInt optional(int turn) {
        return turn < 0 ? OptionalInt.empty() : OptionalInt.of(turn);
    }
}
