package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.exam.TraceLine;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Answer;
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
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** One run of a program, as far as its {@code @} lines or its variables show it. Immutable. */
public final class Trace {
    private final Game game;
    private final Scenario scenario;
    private final String program;
    private final ObservedRun observed;
    private final List<ObservedStep> playable;
    private final Optional<Answer> answer;
    private final boolean wasStopped;

    /** The trace of a run, of which this much was observed. */
    public Trace(Game game, Scenario scenario, Solution solution, ObservedRun observed, ProgramRun run) {
        this.game = game;
        this.scenario = scenario;
        program = Playback.nameOf(solution);
        this.observed = observed;
        playable = playable(observed);
        answer = run.answer(game.answerLength());
        wasStopped = run.end() != ProgramRun.End.EXITED;
    }

    private Trace(Trace stopped) {
        game = stopped.game;
        scenario = stopped.scenario;
        program = stopped.program;
        observed = stopped.observed;
        playable = stopped.playable;
        answer = stopped.answer;
        wasStopped = false;
    }

    /** This trace, of a program that was stopped while it made progress. Nothing shows that it would not have ended. */
    public Trace unfinished() {
        return new Trace(this);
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
        TraceFormat format = formatOf(game)
                .orElseThrow(() -> new IllegalArgumentException(Messages.get("trace.noFormat", game.id())));
        OptionalLong answer = run.answer(game.answerLength()).map(Answer::first).orElse(OptionalLong.empty());
        List<TraceLine> lines = TraceLines.of(run, solution.name());
        // A program that had to be stopped may truly have repeated itself, and so may the turns of a layered game.
        if (run.succeeded() && !(game instanceof LayeredGame)) {
            TraceLines.checkChanges(lines);
        }
        return new Trace(game, scenario, solution, format.read(scenario, lines, answer, settings), run);
    }

    /** How this game's programs print their runs, if they can. */
    public static Optional<TraceFormat> formatOf(Game game) {
        return game instanceof LayeredGame layered
                ? Optional.of(new LayeredTraceFormat(layered))
                : Examiners.of(game).traceFormat();
    }

    /** The titles of the declared layers and attributes that were not seen. */
    public List<String> unseen() {
        Schema schema = scenario.board().schema();
        List<String> titles = new ArrayList<>();
        for (Layer layer : schema.layers()) {
            if (observed.hidden().contains(layer.name())) {
                titles.add(schema.title(layer));
            } else if (layer instanceof Pieces pieces) {
                pieces.attributes().stream()
                        .filter(attribute -> observed.hidden().contains(layer + "." + attribute))
                        .forEach(attribute -> titles.add(schema.title(attribute)));
            }
        }
        return titles;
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
        return answer.equals(game.facts().outcomeAtTurnLimit().wholeAnswer()) && lastTurn() >= turnLimit;
    }

    /**
     * The run, from its start.
     *
     * @param opener plays turn 0, if the trace shows smells or declared layers and has no step for that turn
     */
    public Timeline play(int turnLimit, Solver opener) {
        RunHeader header = RunHeader.of(game, scenario, program, Playback.VERSION, turnLimit, observed.aspects())
                .withHidden(observed.hidden());
        Deque<ObservedStep> steps = new ArrayDeque<>(playable);
        Playback.Script script = (world, sink) -> {
            boolean needsOpening = header.shows(Aspect.SMELLS) || header.shows(Aspect.LAYERS);
            if (world.turn() == 0
                    && needsOpening
                    && (steps.isEmpty() || steps.element().turn() > 0)) {
                opener.start(scenario, world).open(sink);
            }
            while (!steps.isEmpty() && steps.element().turn() == world.turn()) {
                StepEvents.emit(steps.remove(), observed, game.facts(), world, sink);
            }
        };
        return gaveUp(turnLimit)
                ? new Playback(header, turnLimit, game.facts().outcomeAtTurnLimit(), script)
                : new Playback(header, lastTurn(), outcome(), script);
    }

    private Outcome outcome() {
        // The program went on, and only its record ends here.
        if (isCutShort() && sharkThatIsBack(observed, playable.size()).isPresent()) {
            return Outcome.STOPPED;
        }
        if (answer.isPresent()) {
            return Outcome.finished(answer.get());
        }
        return wasStopped ? Outcome.NO_END : Outcome.STOPPED;
    }
}
