package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** One run of a program, as far as its {@code @} lines or its variables show it. Immutable. */
public final class Trace {
    /** Stands where a solver's version would, in a replay's header. */
    private static final String VERSION = "trace";

    private final Game game;
    private final Scenario scenario;
    private final String program;
    private final ObservedRun observed;
    private final List<ObservedStep> playable;
    private final OptionalLong answer;
    private final boolean wasStopped;

    /** The trace of a run, of which this much was observed. */
    public Trace(Game game, Scenario scenario, Solution solution, ObservedRun observed, ProgramRun run) {
        this.game = game;
        this.scenario = scenario;
        // A replay holds no path, so that equal runs give equal bytes.
        program =
                solution.file().map(file -> String.valueOf(file.getFileName())).orElse("program");
        this.observed = observed;
        playable = playable(observed);
        answer = run.answer();
        wasStopped = run.end() != ProgramRun.End.EXITED;
    }

    /** The steps before the first that no events lead to: its turn goes back or stands for infinity, or a shark is back. */
    private static List<ObservedStep> playable(ObservedRun observed) {
        List<ObservedStep> steps = observed.steps();
        int count = 0;
        for (int before = 0; count < steps.size(); before = steps.get(count++).turn()) {
            if (steps.get(count).turn() < before
                    || steps.get(count).turn() > ObservedRun.LATEST_TURN
                    || sharkThatIsBack(observed, count).isPresent()) {
                break;
            }
        }
        return steps.subList(0, count);
    }

    private static OptionalInt sharkThatIsBack(ObservedRun observed, int step) {
        return step > 0 && observed.aspects().contains(Aspect.SHARKS)
                ? sharkThatIsBack(
                        observed.steps().get(step - 1), observed.steps().get(step))
                : OptionalInt.empty();
    }

    /** The index of a shark that is on the board in a step, and was gone in the one before. */
    public static OptionalInt sharkThatIsBack(ObservedStep before, ObservedStep step) {
        return IntStream.range(0, step.cells().length)
                .filter(shark -> before.cells()[shark] == WorldView.NO_CELL && step.cells()[shark] != WorldView.NO_CELL)
                .findFirst();
    }

    /**
     * Reads and checks the trace of a run.
     *
     * @throws InputException if a line is malformed; it names the stream and the line
     * @throws IllegalArgumentException if the game has no trace format
     */
    public static Trace read(Game game, Scenario scenario, Solution solution, ProgramRun run, TraceSettings settings)
            throws InputException {
        return new Trace(
                game,
                scenario,
                solution,
                formatOf(game).read(scenario, TraceLines.of(run, solution.name()), run.answer(), settings),
                run);
    }

    private static TraceFormat formatOf(Game game) {
        return Examiners.of(game)
                .traceFormat()
                .orElseThrow(() -> new IllegalArgumentException(Messages.get("trace.noFormat", game.id())));
    }

    public ObservedRun observed() {
        return observed;
    }

    /** What is unusual about the trace, in sentences for people. Mostly there is nothing. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!observed.notes().isEmpty()) {
            notes.add(Messages.get("trace.assumed", String.join("; ", observed.notes())));
        }
        if (isCutShort()) {
            ObservedStep next = observed.steps().get(playable.size());
            OptionalInt back = sharkThatIsBack(observed, playable.size());
            String cell = Messages.cellNumbered(
                    next.cells()[back.orElse(0)], scenario.board().columns());
            notes.add(
                    back.isPresent()
                            ? Messages.get("trace.sharkIsBack", cell, back.getAsInt() + 1, next.turn(), lastTurn())
                            : Messages.get("trace.impossibleTime", cell, next.turn(), lastTurn()));
        }
        return notes;
    }

    /** Whether the program goes on with a step that a replay cannot hold. One of the {@link #notes()} tells that step. */
    public boolean isCutShort() {
        return playable.size() < observed.steps().size();
    }

    /** The turn of the last step that a replay can hold. */
    public int lastTurn() {
        return playable.isEmpty() ? 0 : playable.get(playable.size() - 1).turn();
    }

    /** The steps that count under this limit. Many programs play on past it before they give up, which changes nothing. */
    public List<ObservedStep> steps(int turnLimit) {
        return gaveUp(turnLimit)
                ? playable.stream().filter(step -> step.turn() <= turnLimit).toList()
                : observed.steps();
    }

    private boolean gaveUp(int turnLimit) {
        return answer.equals(game.facts().outcomeAtTurnLimit().answer()) && lastTurn() >= turnLimit;
    }

    /**
     * The run, from its start.
     *
     * @param opener lays the starting smells if the trace shows smells, but has no step for turn 0
     */
    public Timeline play(int turnLimit, Solver opener) {
        RunHeader header = RunHeader.of(game, scenario, program, VERSION, turnLimit, observed.aspects());
        return gaveUp(turnLimit)
                ? new Playback(header, opener, turnLimit, game.facts().outcomeAtTurnLimit())
                : new Playback(header, opener, lastTurn(), outcome());
    }

    private Outcome outcome() {
        // The program went on, and only its record ends here.
        if (isCutShort() && sharkThatIsBack(observed, playable.size()).isPresent()) {
            return Outcome.STOPPED;
        }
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
        private int nextStep;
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
                if (world.turn() == 0 && header.shows(Aspect.SMELLS) && !hasStepNow()) {
                    opener.start(scenario, world).open(sink);
                }
                while (hasStepNow()) {
                    StepEvents.emit(playable.get(nextStep++), observed.aspects(), game.facts(), world, sink);
                }
            }
            return !ended;
        }

        private boolean hasStepNow() {
            return nextStep < playable.size() && playable.get(nextStep).turn() == world.turn();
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
