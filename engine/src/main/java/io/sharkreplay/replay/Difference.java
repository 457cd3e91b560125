package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.LayerDifferences;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The first difference between two runs, A and B. Immutable. */
public final class Difference {
    /** The kind of difference. */
    public enum Kind {
        /** Their events in this turn differ. */
        EVENTS,
        /** The state that both runs record differs after this turn. */
        STATE,
        /** They agree until A has no more turns. */
        A_STOPS_EARLIER,
        /** They agree until B has no more turns. */
        B_STOPS_EARLIER,
        /** All turns agree, but the endings or the answers differ. */
        OUTCOME
    }

    /** One run's part of a difference. */
    record Side(List<Event> onlyHere, WorldView world, RunHeader header) {}

    private final Kind kind;
    private final int turn;
    private final OptionalInt lastSharedTurn;
    private final Set<Aspect> compared;
    private final Schema layers;
    private final List<String> phases;
    private final Side a;
    private final Side b;

    Difference(
            Differ.Parting parting,
            OptionalInt lastSharedTurn,
            Set<Aspect> compared,
            Schema layers,
            List<String> phases,
            Side a,
            Side b) {
        kind = parting.kind();
        turn = parting.turn();
        this.layers = layers;
        this.phases = List.copyOf(phases);
        this.lastSharedTurn = lastSharedTurn;
        this.compared = Set.copyOf(compared);
        this.a = a;
        this.b = b;
    }

    /** The kind of difference. */
    public Kind kind() {
        return kind;
    }

    /** The first turn that differs; for {@link Kind#OUTCOME}, the last turn. */
    public int turn() {
        return turn;
    }

    /**
     * The last earlier turn in which both runs had decisive events. If a decision lasts several turns, the runs made
     * their different decisions after this turn.
     */
    public OptionalInt lastSharedTurn() {
        return lastSharedTurn;
    }

    /** The aspects that were compared: those that both runs record. */
    public Set<Aspect> compared() {
        return compared;
    }

    /** The layers and attributes that both runs show, in any game. */
    public Schema layers() {
        return layers;
    }

    /**
     * The names of the phases that can have made the states differ: one if both runs mark all their phases, and several if not.
     * Empty in a game without phases, at turn 0, and for every kind but {@link Kind#STATE}. If there are any, {@link #onlyInA()}
     * and {@link #onlyInB()} hold only their events.
     */
    public List<String> phases() {
        return phases;
    }

    /** The phase that made the states differ, if only one can have. */
    public Optional<String> phase() {
        return phases.size() == 1 ? Optional.of(phases.get(0)) : Optional.empty();
    }

    /** The compared events of this turn that only A has. */
    public List<Event> onlyInA() {
        return a.onlyHere();
    }

    /** The compared events of this turn that only B has. */
    public List<Event> onlyInB() {
        return b.onlyHere();
    }

    /** A's world after this turn, or after its last if it has stopped. */
    public WorldView worldA() {
        return a.world();
    }

    /** B's world after this turn, or after its last if it has stopped. */
    public WorldView worldB() {
        return b.world();
    }

    /** The header of run A. */
    public RunHeader headerA() {
        return a.header();
    }

    /** The header of run B. */
    public RunHeader headerB() {
        return b.header();
    }

    /** The cells that look different in the two worlds, as far as both runs show them. */
    public BitSet differingCells() {
        return LayerDifferences.cells(a.world(), b.world(), layers.layers());
    }

    @Override
    public String toString() {
        return kind + " at turn " + turn;
    }
}
