package io.sharkreplay.judge.trace;

import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.Examiner;
import io.sharkreplay.internal.exam.TraceFormat;
import io.sharkreplay.internal.exam.TraceSettings;
import io.sharkreplay.internal.exam.TracedTurns;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.OptionalLong;

/** One run of a program, as far as its {@code @} lines show it. Immutable. */
public final class Trace {
    /** Stands where a solver's version would, in a replay's header. */
    private static final String VERSION = "trace";

    private final Game game;
    private final Scenario scenario;
    private final String program;
    private final TracedTurns turns;
    private final OptionalLong answer;
    private final boolean wasStopped;

    private Trace(Game game, Scenario scenario, String program, TracedTurns turns, ProgramRun run) {
        this.game = game;
        this.scenario = scenario;
        this.program = program;
        this.turns = turns;
        answer = run.answer();
        wasStopped = run.end() != ProgramRun.End.EXITED;
    }

    /**
     * Reads and checks the trace of a run.
     *
     * @throws InputException if a line is malformed; it names the stream and the line
     * @throws IllegalArgumentException if the game has no trace format
     */
    public static Trace read(Game game, Scenario scenario, Solution solution, ProgramRun run, TraceSettings settings)
            throws InputException {
        TracedTurns turns = formatOf(game).read(scenario, TraceLines.of(run, solution.name()), run.answer(), settings);
        // A replay holds no path, so that equal runs give equal bytes.
        String program =
                solution.file().map(file -> String.valueOf(file.getFileName())).orElse("program");
        return new Trace(game, scenario, program, turns, run);
    }

    /**
     * How this game's programs show their runs.
     *
     * @throws IllegalArgumentException if they cannot
     */
    public static TraceFormat formatOf(Game game) {
        return Examiner.of(game)
                .traceFormat()
                .orElseThrow(() -> new IllegalArgumentException(Messages.get("trace.noFormat", game.id())));
    }

    /** How the lines were understood, in a sentence for people. */
    public String assumptions() {
        return Messages.get("trace.assumed", String.join("; ", turns.assumptions()));
    }

    /**
     * The run, from its start.
     *
     * @param opener supplies turn 0, where the trace needs that turn and has no line for it
     */
    public Timeline play(int turnLimit, Solver opener) {
        RunHeader header = RunHeader.of(game, scenario, program, VERSION, turnLimit, turns.observed());
        Outcome atLimit = game.facts().outcomeAtTurnLimit();
        boolean gaveUp = answer.equals(atLimit.answer()) && turns.lastTurn() >= turnLimit;
        // Many programs play on past the limit before they give up, which changes nothing.
        return new Playback(header, opener, gaveUp ? turnLimit : turns.lastTurn(), gaveUp ? atLimit : outcome());
    }

    private Outcome outcome() {
        if (answer.isPresent()) {
            return Outcome.finished(answer.getAsLong());
        }
        return wasStopped ? Outcome.NO_END : Outcome.STOPPED;
    }

    private final class Playback implements Timeline {
        private final World world = new World(scenario.board());
        private final RunHeader header;
        private final Solver opener;
        private final int lastTurn;
        private final Outcome outcome;
        private boolean ended;

        Playback(RunHeader header, Solver opener, int lastTurn, Outcome outcome) {
            this.header = header;
            this.opener = opener;
            this.lastTurn = lastTurn;
            this.outcome = outcome;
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
                EventSink sink = listener.andThen(world);
                if (world.turn() == 0 && turns.needsOpening()) {
                    opener.start(scenario, world).open(sink);
                }
                turns.emit(world, sink);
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
}
