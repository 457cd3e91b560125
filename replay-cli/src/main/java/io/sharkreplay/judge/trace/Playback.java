package io.sharkreplay.judge.trace;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;

/** A run that is played from what was observed, and not by a solver. */
public final class Playback implements Timeline {
    /** Stands where a solver's version would, in a replay's header. */
    public static final String VERSION = "trace";

    private final World world;
    private final RunHeader header;
    private final int lastTurn;
    private final Outcome outcome;
    private final Script script;
    private boolean ended;

    /** Emits the events of the world's current turn, into a sink that applies each of them. */
    public interface Script {
        void playTurn(WorldView world, EventSink sink);
    }

    public Playback(RunHeader header, int lastTurn, Outcome outcome, Script script) {
        world = new World(header.scenario().board());
        this.header = header;
        this.lastTurn = lastTurn;
        this.outcome = outcome;
        this.script = script;
    }

    /** Stands where a solver's name would. A replay holds no path, so that equal runs give equal bytes. */
    public static String nameOf(Solution solution) {
        return solution.file().map(file -> String.valueOf(file.getFileName())).orElse("program");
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
        ended = world.turn() >= lastTurn;
        if (!ended) {
            world.beginTurn();
            world.listen(listener);
            script.playTurn(world, world);
        }
        return !ended;
    }

    @Override
    public Outcome outcome() {
        if (!ended) {
            throw new IllegalStateException("the run has not ended");
        }
        return outcome;
    }

    @Override
    public Outcome finish() {
        EventSink nobody = new EventSink() {};
        while (!ended) {
            advance(nobody);
        }
        return outcome;
    }
}
