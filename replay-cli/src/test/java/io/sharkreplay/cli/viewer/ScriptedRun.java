package io.sharkreplay.cli.viewer;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** A run whose events a test makes up, whatever the rules say. */
public final class ScriptedRun implements Timeline {
    private final RunHeader header;
    private final World world;
    private final int lastTurn;
    private final BiConsumer<WorldView, EventSink> script;

    public ScriptedRun(Scenario scenario, int lastTurn, BiConsumer<WorldView, EventSink> script) {
        this(scenario, "scripted", EnumSet.allOf(Aspect.class), lastTurn, script);
    }

    ScriptedRun(
            Scenario scenario,
            String solver,
            Set<Aspect> observed,
            int lastTurn,
            BiConsumer<WorldView, EventSink> script) {
        this(Samples.CATALOG.game(scenario.game()), scenario, solver, observed, lastTurn, script);
    }

    ScriptedRun(
            Game game,
            Scenario scenario,
            String solver,
            Set<Aspect> observed,
            int lastTurn,
            BiConsumer<WorldView, EventSink> script) {
        header = RunHeader.of(game, scenario, solver, "1", lastTurn, observed);
        world = new World(scenario.board());
        this.lastTurn = lastTurn;
        this.script = script;
    }

    public Path recordTo(Path file) throws IOException {
        Recorder.record(this, file);
        return file;
    }

    @Override
    public RunHeader header() {
        return header;
    }

    @Override
    public WorldView world() {
        return world;
    }

    @Override
    public boolean advance(EventSink listener) {
        if (world.turn() == lastTurn) {
            return false;
        }
        world.beginTurn();
        script.accept(world, listener.andThen(world));
        return true;
    }

    @Override
    public Outcome outcome() {
        return Outcome.finished(lastTurn);
    }

    @Override
    public Outcome finish() {
        while (world.turn() < lastTurn) {
            advance(new EventSink() {});
        }
        return outcome();
    }
}
