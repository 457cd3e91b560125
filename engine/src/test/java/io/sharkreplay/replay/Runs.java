package io.sharkreplay.replay;

import static io.sharkreplay.testing.Samples.CATALOG;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes runs and files for tests. */
final class Runs {
    /** So that a small board crosses many blocks and snapshots. */
    static final Recorder.Spacing TINY = new Recorder.Spacing(12, 30, 0);

    private Runs() {}

    static Simulation reference(String sample) {
        return CATALOG.simulate(Samples.scenario(sample));
    }

    /** A different small board for each seed. */
    static Scenario smallBoard(Game game, long seed) {
        return game.generate(
                seed, game.id().equals("tornado") ? BoardShape.ANY.withSize(5) : BoardShape.ANY.withSize(4));
    }

    static Path record(Timeline run, Path file) throws IOException {
        return record(run, file, TINY);
    }

    static Path record(Timeline run, Path file, Recorder.Spacing spacing) throws IOException {
        try (Recorder recorder = Recorder.start(run, file, Recorder.IfExists.REPLACE, spacing)) {
            recorder.finish();
        }
        return file;
    }

    static Path recordUpTo(int turn, Timeline run, Path file) throws IOException {
        try (Recorder recorder = Recorder.start(run, file, Recorder.IfExists.REPLACE, TINY)) {
            while (run.world().turn() < turn) {
                recorder.advance();
            }
        }
        return file;
    }

    /** The turns of a run, each as something to replay, to edit, or to compare. */
    static List<TurnEvents> turns(Timeline run) throws IOException {
        List<TurnEvents> turns = new ArrayList<>();
        while (true) {
            TurnEvents events = new TurnEvents(run.world().size());
            events.reset(run.world().turn() + 1);
            if (!run.advance(events)) {
                return turns;
            }
            turns.add(events);
        }
    }

    static List<Consumer<EventSink>> script(Timeline run) throws IOException {
        List<Consumer<EventSink>> script = new ArrayList<>();
        for (TurnEvents turn : turns(run)) {
            script.add(sink -> send(turn, 0, turn.size(), sink));
        }
        return script;
    }

    static void send(TurnEvents events, int from, int to, EventSink sink) {
        for (int i = from; i < to; i++) {
            events.send(i, sink);
        }
    }

    /** A run that emits just these turns, and claims to be the reference's. */
    static Simulation scripted(Scenario scenario, List<Consumer<EventSink>> turns, Outcome outcome) {
        return scripted(CATALOG.game(scenario.game()), scenario, turns, outcome);
    }

    static Simulation scripted(Game game, Scenario scenario, List<Consumer<EventSink>> turns, Outcome outcome) {
        return new Simulation(game, new Scripted(scenario.game(), Solver.REFERENCE, turns, outcome), scenario);
    }

    record Scripted(String game, String name, List<Consumer<EventSink>> turns, Outcome end) implements Solver {
        @Override
        public Play start(Scenario scenario, WorldView world) {
            return new Play() {
                @Override
                public void open(EventSink sink) {
                    playTurn(sink);
                }

                @Override
                public Optional<Outcome> outcome() {
                    return world.turn() + 1 < turns.size() ? Optional.empty() : Optional.of(end);
                }

                @Override
                public void playTurn(EventSink sink) {
                    turns.get(world.turn()).accept(sink);
                }
            };
        }
    }
}
