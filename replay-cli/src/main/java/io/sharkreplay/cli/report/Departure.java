package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.LayerDifferences;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Says where a run did otherwise than the rules, whose reasons would else read as an account of the run. The reference plays
 * the step from the run's own board, so an earlier mistake does not count again.
 */
public final class Departure {
    private static final int MOST_EVENTS = 3;

    private final Replay replay;
    private final RunHeader header;
    private final Game game;
    private final Solver reference;

    private Departure(Replay replay, Game game, Solver reference) {
        this.replay = replay;
        this.game = game;
        this.reference = reference;
        header = replay.header();
    }

    /** Lines to put before the reasons for a turn; empty if the run followed the rules there, or its game is not at hand. */
    public static List<String> lines(Catalog catalog, Replay replay, int turn) throws IOException {
        Optional<Game> game = Reasons.checkedGame(catalog, replay.header());
        if (game.isEmpty()) {
            return List.of();
        }
        Solver reference = catalog.solver(game.get(), Solver.REFERENCE);
        if (!reference.canResume()) {
            return replay.header().solver().equals(Solver.REFERENCE)
                    ? List.of()
                    : List.of(Messages.get("cli.why.unchecked"));
        }
        Departure departure = new Departure(replay, game.get(), reference);
        try {
            List<String> lines = new ArrayList<>(departure.inStep(turn));
            if (endingAfter(replay, turn).filter(ending -> !ending.isCutShort()).isPresent()) {
                departure.atEnd().ifPresent(lines::add);
            }
            return lines;
        } catch (DamagedReplayException restOfTheStepIsLost) {
            return List.of(Messages.get("cli.why.unchecked"));
        } catch (IllegalArgumentException | SolverException rulesCannotGoOn) {
            return List.of(Style.printable(String.valueOf(rulesCannotGoOn.getMessage())));
        }
    }

    /** How the run ends, if it ends after this turn and its end is not damaged. */
    public static Optional<Ending> endingAfter(Replay replay, int turn) throws IOException {
        try {
            return turn == replay.lastTurn() ? Optional.of(replay.outcome().ending()) : Optional.empty();
        } catch (DamagedReplayException alreadyReported) {
            return Optional.empty();
        }
    }

    private List<String> inStep(int turn) throws IOException {
        boolean byMeals = turn > 0 && game.facts().step() == GameFacts.Step.MEAL;
        Cursor run = replay.cursorAt(byMeals ? Reasons.choiceTurn(replay, turn) + 1 : turn);
        Simulation rules = rulesFrom(run.world());
        TurnEvents done = new TurnEvents(run.world().size());
        TurnEvents due = new TurnEvents(run.world().size());
        playStep(run, done, byMeals);
        if (!playStep(rules, due, byMeals)) {
            return List.of(Messages.get("cli.why.pastTheEnd", rules.world().turn()));
        }
        if (byMeals
                && !done.hasAny(header.decisive())
                && replay.outcome().ending().isCutShort()
                && run.world().turn() < rules.world().turn()) {
            return List.of();
        }
        List<Integer> extra = done.missingFrom(due, header.decisive());
        boolean agree = header.scenario().board().schema().isEmpty()
                ? extra.isEmpty()
                        && due.missingFrom(done, header.decisive()).isEmpty()
                        && run.world().turn() == rules.world().turn()
                : !LayerDifferences.any(
                        run.world(), rules.world(), header.layers().layers());
        if (agree) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(Messages.get(
                byMeals ? "cli.why.otherMeal" : "cli.why.otherwise", run.world().turn())));
        // The events of an observed run are made up from its states, and need not match the rules' even where those
        // agree.
        if (header.shows(Aspect.EVENTS)) {
            IntFunction<String> sentences = new EventText(header, game.facts()).of(done);
            extra.stream()
                    .limit(MOST_EVENTS)
                    .forEach(index -> lines.add("  " + Messages.get("cli.why.instead", sentences.apply(index))));
        }
        return lines;
    }

    private Optional<String> atEnd() throws IOException {
        Simulation rules = rulesFrom(replay.worldAt(replay.lastTurn()));
        if (rules.advance()) {
            return Optional.of(Messages.get("cli.why.endsEarly"));
        }
        return rules.outcome().wholeAnswer().equals(replay.outcome().wholeAnswer())
                ? Optional.empty()
                : Optional.of(Messages.get(
                        "cli.why.otherAnswer", RunText.outcome(replay.outcome()), RunText.outcome(rules.outcome())));
    }

    private Simulation rulesFrom(WorldView world) {
        return world.turn() < 0
                ? new Simulation(game, reference, header.scenario(), header.turnLimit())
                : Simulation.resume(game, reference, header, world.copy());
    }

    /** Plays one turn, or on to the next meal, and keeps the last turn's events. Tells whether there was any turn. */
    private boolean playStep(Timeline run, TurnEvents events, boolean byMeals) throws IOException {
        boolean played = false;
        while (run.advance(events)) {
            played = true;
            if (!byMeals || events.hasAny(header.decisive())) {
                break;
            }
            events.reset(0);
        }
        return played;
    }
}
