package io.sharkreplay.game.adult;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * The reference, started from a world that a wrong solver may have left. The tuned plays rely on what holds in every correct
 * run, so the plain play takes the turns until that holds again, and a tuned play takes the rest.
 */
final class AdultResumedPlay implements Solver.Play {
    private final Scenario scenario;
    private final WorldView world;
    private final AdultPlainPlay plain;
    private Solver.Play current;

    private AdultResumedPlay(Scenario scenario, WorldView world) {
        this.scenario = scenario;
        this.world = world;
        plain = new AdultPlainPlay(scenario, world);
        current = plain;
    }

    /** The reference's play from any world. */
    static Solver.Play of(Scenario scenario, WorldView world) {
        return world.turn() < 0 ? tuned(scenario, world) : new AdultResumedPlay(scenario, world);
    }

    private static Solver.Play tuned(Scenario scenario, WorldView world) {
        return world.size() <= AdultSmallBoardPlay.MAX_SIZE
                ? new AdultSmallBoardPlay(scenario, world)
                : new AdultLargeBoardPlay(scenario, world);
    }

    @Override
    public void open(EventSink sink) {
        current.open(sink);
    }

    @Override
    public Optional<Outcome> outcome() {
        if (current instanceof AdultPlainPlay && sharksAreRegular() && smellsAreRegular()) {
            current = tuned(scenario, world);
        }
        return current.outcome();
    }

    @Override
    public void playTurn(EventSink sink) {
        current.playTurn(sink);
    }

    /** Whether each shark is on its own fresh smell, and has a move. */
    private boolean sharksAreRegular() {
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            int cell = world.sharkCell(shark);
            if (world.smellOwner(cell) != shark
                    || world.smellTurnsLeft(cell) != plain.smellTurns()
                    || (world.waysWithoutSmell(cell) == 0 && plain.choose(shark) == Direction.NONE)) {
                return false;
            }
        }
        return true;
    }

    /** Whether no smell is overdue, and all will run out in the order in which they were laid, before any new one. */
    private boolean smellsAreRegular() {
        int previous = 1;
        for (int turnsLeft : world.state().smells().turnsLeft()) {
            if (turnsLeft < previous) {
                return false;
            }
            previous = turnsLeft;
        }
        return previous <= plain.smellTurns();
    }
}
