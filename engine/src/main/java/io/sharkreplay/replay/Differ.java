package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference.Kind;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.LayerDifferences;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Finds the first difference between two runs of one board. It plays them in lockstep, with one turn of each in memory.
 *
 * <p>Runs of a shark game are compared by their decisive events. Runs of a game with declared layers, and runs that do
 * not show all their events, are compared by their state after each turn, in the layers that both show.
 */
public final class Differ {
    private static final Set<EventType> ALL_TYPES = EnumSet.allOf(EventType.class);

    private final Player a;
    private Player b;
    private final Set<Aspect> compared = EnumSet.noneOf(Aspect.class);
    private final Set<EventType> decisive = EnumSet.noneOf(EventType.class);
    private final Schema layers;
    private final boolean isLayered;
    private final boolean byState;

    private int firstDetour = -1;
    private int lastSharedTurn = -1;

    /** How and where two runs part. Unlike a {@link Difference}, it costs no copy of their worlds. */
    record Parting(Kind kind, int turn) {}

    /**
     * For runs that are in the same state at the same turn.
     *
     * @param everyEvent whether every event counts, as it does between two runs of one solver
     */
    Differ(Timeline first, Timeline second, Set<EventType> decisiveTypes, boolean everyEvent) {
        RunHeader headerA = first.header();
        RunHeader headerB = second.header();
        isLayered = !headerA.scenario().board().schema().isEmpty();
        layers = headerA.layers().sharedWith(headerB.layers());
        a = new Player(first, isLayered ? new StateHash(first.world(), layers) : null);
        b = new Player(second, isLayered ? new StateHash(second.world(), layers) : null);
        for (Aspect aspect : Aspect.values()) {
            if ((headerA.observed().contains(aspect) && headerB.shows(aspect))
                    || (headerB.observed().contains(aspect) && headerA.shows(aspect))) {
                compared.add(aspect);
            }
        }
        boolean showEvents = compared.contains(Aspect.EVENTS);
        byState = isLayered || (!showEvents && (compared.contains(Aspect.SHARKS) || compared.contains(Aspect.SMELLS)));
        if (everyEvent) {
            decisive.addAll(ALL_TYPES);
        } else if (!isLayered) {
            decisive.addAll(showEvents ? decisiveTypes : mealTypes(compared));
        }
    }

    private static Set<EventType> mealTypes(Set<Aspect> compared) {
        if (!compared.contains(Aspect.MEALS)) {
            return Set.of();
        }
        return compared.contains(Aspect.SIZES) ? Set.of(EventType.ATE, EventType.GREW) : Set.of(EventType.ATE);
    }

    /**
     * Compares two runs that have not begun, and plays both to their ends for their outcomes.
     *
     * @throws IllegalArgumentException if they are of different boards
     */
    public static Comparison compare(Timeline a, Timeline b) throws IOException {
        if (!a.header().scenario().equals(b.header().scenario())) {
            throw new IllegalArgumentException(Messages.get("replay.differentBoards"));
        }
        if (a.world().turn() >= 0 || b.world().turn() >= 0) {
            throw new IllegalArgumentException("the run has already begun");
        }
        Differ differ = new Differ(a, b, a.header().decisive(), false);
        Optional<Difference> difference = differ.search().map(differ::describe);
        return new Comparison(difference, optional(differ.firstDetour), a.finish(), b.finish());
    }

    /** After a difference, goes on with another B that shows at least as much as A, and is in A's present state. */
    void replaceB(Timeline second) {
        b = new Player(second, a.hash == null ? null : a.hash.copyFor(second.world()));
        firstDetour = -1;
        lastSharedTurn = a.run.world().turn();
    }

    /** Plays only as far as the first difference. */
    Optional<Parting> search() throws IOException {
        // Where moves decide nothing, a run that goes on longer differs only once it has a decisive event.
        boolean extraTurnsAreFree = !byState && !decisive.contains(EventType.MOVED);
        for (int turn = a.run.world().turn() + 1; ; turn++) {
            a.play(turn);
            b.play(turn);
            if (!a.running && !b.running) {
                return compareEnds(turn - 1);
            }
            if (a.running && b.running && hashesDiffer()) {
                noteDetour(turn);
                return found(Kind.STATE, turn);
            }
            boolean decisiveEventsDiffer = compareEvents(turn);
            if (a.running != b.running) {
                noteDetour(turn);
                if (decisiveEventsDiffer || !extraTurnsAreFree || a.isCutShort() || b.isCutShort()) {
                    return found(a.running ? Kind.B_STOPS_EARLIER : Kind.A_STOPS_EARLIER, turn);
                }
            } else if (decisiveEventsDiffer) {
                return found(Kind.EVENTS, turn);
            } else if (byState && !isLayered && statesDiffer()) {
                return found(Kind.STATE, turn);
            }
            if (isLayered ? a.events.size() > 0 : a.events.hasAny(decisive)) {
                lastSharedTurn = turn;
            }
        }
    }

    /** A's events in the turn that was played last. */
    TurnEvents eventsOfA() {
        return a.events;
    }

    /** B's events in the turn that was played last. */
    TurnEvents eventsOfB() {
        return b.events;
    }

    /** See {@link Difference#lastSharedTurn()}. */
    OptionalInt lastSharedTurn() {
        return optional(lastSharedTurn);
    }

    /** See {@link Difference#phases()}. */
    List<String> phases(Parting parting) {
        return a.hash == null
                        || b.hash == null
                        || !hashesDiffer()
                        || parting.kind() != Kind.STATE
                        || parting.turn() == 0
                ? List.of()
                : layers.phases().subList(a.hash.firstSuspect(b.hash), a.hash.endOfSuspects(b.hash));
    }

    /** The whole difference, for as long as neither run has been played further. */
    Difference describe(Parting parting) {
        List<String> phases = phases(parting);
        List<Integer> onlyInA = missing(a, b, phases);
        List<Integer> onlyInB = missing(b, a, phases);
        if (byState && parting.kind() != Kind.EVENTS) {
            StateEvents state = new StateEvents(a.run.world(), b.run.world(), layers);
            List<Integer> causesInA = select(a, onlyInA, state, false);
            List<Integer> causesInB = select(b, onlyInB, state, false);
            // A later phase may have moved the difference away from the cells of its cause.
            boolean hasMoved = isLayered && causesInA.isEmpty() && causesInB.isEmpty();
            onlyInA = hasMoved ? select(a, onlyInA, state, true) : causesInA;
            onlyInB = hasMoved ? select(b, onlyInB, state, true) : causesInB;
        }
        return new Difference(parting, lastSharedTurn(), compared, layers, phases, a.side(onlyInA), b.side(onlyInB));
    }

    /** The positions of one run's events that the other lacks; if there are phases, only within them. */
    private List<Integer> missing(Player own, Player other, List<String> phases) {
        List<Integer> positions = own.events.missingFrom(other.events, byState ? ALL_TYPES : decisive);
        if (!phases.isEmpty()) {
            int first = layers.phases().indexOf(phases.get(0));
            int from = first == 0 ? 0 : own.startOf(first);
            int to = own.startOf(first + phases.size());
            positions.removeIf(position -> position < from || position >= to);
        }
        return positions;
    }

    private List<Integer> select(Player own, List<Integer> positions, StateEvents state, boolean anywhere) {
        return positions.stream()
                .filter(index -> anywhere
                        ? state.isCompared(own.events, index)
                        : state.isCause(own.events, index) || (!isLayered && decisive.contains(own.events.type(index))))
                .toList();
    }

    private boolean compareEvents(int turn) {
        if (a.events.sameSequenceAs(b.events)) {
            return false;
        }
        if (firstDetour < 0 && differIn(ALL_TYPES)) {
            noteDetour(turn);
        }
        return firstDetour >= 0 && !decisive.isEmpty() && differIn(decisive);
    }

    private boolean differIn(Set<EventType> types) {
        return !a.events.missingFrom(b.events, types).isEmpty()
                || !b.events.missingFrom(a.events, types).isEmpty();
    }

    private boolean hashesDiffer() {
        return a.hash != null && b.hash != null && !a.hash.agreesWith(b.hash);
    }

    private boolean statesDiffer() {
        return LayerDifferences.any(a.run.world(), b.run.world(), layers.layers());
    }

    private void noteDetour(int turn) {
        firstDetour = firstDetour < 0 ? turn : firstDetour;
    }

    private Optional<Parting> compareEnds(int lastTurn) {
        // The same events in another order can leave another world: a smell that decays after it is laid, say.
        if (isLayered ? statesDiffer() : firstDetour < 0 && !a.run.world().equals(b.run.world())) {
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

    static boolean agree(Outcome a, Outcome b) {
        return a.answer().equals(b.answer())
                && a.furtherNumbers().equals(b.furtherNumbers())
                && a.ending().isCutShort() == b.ending().isCutShort();
    }

    private static Optional<Parting> found(Kind kind, int turn) {
        return Optional.of(new Parting(kind, turn));
    }

    private static OptionalInt optional(int turn) {
        return turn < 0 ? OptionalInt.empty() : OptionalInt.of(turn);
    }
}
