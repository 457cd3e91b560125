package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** What the watcher needs to know of a game. {@link LayeredSubject} derives it, and {@link SharkSubject} is told it. */
interface Subject {
    /** Removes from the states of one layer the differences that correct programs show too. */
    interface Habits {
        Habits NONE = (states, firstMoment) -> states;

        /** The first state belongs to this moment, and each other to one step later. */
        List<LayerState> removedFrom(List<LayerState> states, int firstMoment);
    }

    /** The layers to look for. The first is the main one. */
    List<Layer> layers();

    /** Without so many of the first layers, nothing is shown. */
    default int requiredLayers() {
        return 1;
    }

    /** The rules that a step applies, in order; empty if its phases are not known. */
    List<String> phases();

    /** Whether a program may call a shark by its size. */
    default boolean hasUniqueSizes() {
        return false;
    }

    /** False if correct programs often hold grids and attributes in other terms, such as a smell's age as a time stamp. */
    boolean isKeptAsDeclared();

    /** The correct run; empty if it has more steps, or is too large to keep. */
    Optional<ReferenceRun> play(Scenario scenario, int mostSteps);

    /** Small boards to learn from. */
    Stream<Scenario> smallBoards(RandomGenerator random);

    Habits habits(ReferenceRun right, boolean hasRightAnswer);

    /** How many steps a program with this answer has probably taken. */
    default int likelySteps(ReferenceRun right, Optional<Answer> answer) {
        return right.steps();
    }

    /** The most steps that a wrong run of this board may have. */
    default int mostSteps(ReferenceRun right) {
        return right.steps();
    }

    /** How many of the steps that were read are steps of the run. These lists have one layer each, in the order of {@link #layers}. */
    int stepsPlayed(List<List<LayerState>> byLayer, WatchedRun run);

    /** Whether the steps lead to the answer that the program printed, be that right or wrong. */
    boolean leadsToAnswer(List<List<LayerState>> byLayer, WatchedRun run);

    /** Whether these states of the main layer could be those of some program, however wrong. */
    default boolean isCoherent(List<LayerState> main, WatchedRun run) {
        return run.answer().isEmpty() || leadsToAnswer(List.of(main), run);
    }

    /** Whether these states after this step are a fault, although the program also differs on boards that it answers rightly. */
    boolean spoilsAnswer(int step, List<LayerState> states, WatchedRun run);

    /** The first of these states at a later moment, if the rules play on from them; empty if that is not known. */
    default Optional<LayerState> playOn(ReferenceRun right, int from, List<LayerState> states, int to) {
        return Optional.empty();
    }

    /** The steps in the form in which they are recorded. */
    ObservedRun observed(List<Layer> shown, List<List<LayerState>> byLayer, Board board);
}
