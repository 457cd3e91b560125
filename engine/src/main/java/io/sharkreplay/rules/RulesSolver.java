package io.sharkreplay.rules;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver that plays a layered game by its rules, or by those of a known mistake. It needs no state beside the world. */
record RulesSolver(LayeredGame owner, String name, Rules rules, boolean isKnownMistake) implements Solver {
    @Override
    public String game() {
        return owner.id();
    }

    @Override
    public String version() {
        return owner.version();
    }

    @Override
    public String description() {
        return isKnownMistake ? owner.texts().find("mistake." + name).orElse("") : Messages.get("rules.reference");
    }

    @Override
    public boolean canResume() {
        return true;
    }

    @Override
    public Play start(Scenario scenario, WorldView world) {
        if (!Objects.equals(world.board(), scenario.board())) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", game()));
        }
        return start(scenario, world, null);
    }

    Play start(Scenario scenario, WorldView world, @Nullable Explanation explanation) {
        Turn turn = new Turn(owner.input(), scenario, world, new EventSink() {}, explanation);
        return new Play() {
            @Override
            public void open(EventSink sink) {
                turn.emitTo(sink);
                owner.setUp(turn);
            }

            @Override
            public Optional<Outcome> outcome() {
                return rules.end().test(turn)
                        ? Optional.of(Outcome.finished(rules.answer().apply(turn)))
                        : Optional.empty();
            }

            @Override
            public void playTurn(EventSink sink) {
                turn.emitTo(sink);
                rules.playTurn(turn);
            }
        };
    }

    /** Plays a new world of the scenario to the end, or up to a turn, and gives the outcome if it has ended. */
    Optional<Outcome> run(Scenario scenario, World world, int lastTurn, @Nullable Explanation explanation) {
        Play play = start(scenario, world, explanation);
        world.beginTurn();
        play.open(world);
        Optional<Outcome> outcome = play.outcome();
        while (outcome.isEmpty() && world.turn() < lastTurn) {
            world.beginTurn();
            play.playTurn(world);
            outcome = play.outcome();
        }
        return outcome;
    }
}
