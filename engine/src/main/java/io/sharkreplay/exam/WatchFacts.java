package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.EventType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Describes the state that the watcher looks for in the programs of a shark game. A game that declares layers needs none.
 * Start from {@link #MEALS} or {@link #SHARKS}, and change what
 * differs. In both, the answer is the turn of the last step, unless there is a {@link #withScoring scoring}. Immutable.
 */
public final class WatchFacts {
    /** A lone shark, of which each meal is seen with its time. It suits {@link GameFacts.Step#MEAL}. */
    public static final WatchFacts MEALS = new WatchFacts(Aspect.MEALS);

    /** Numbered sharks, whose cells are observed after each turn. */
    public static final WatchFacts SHARKS = new WatchFacts(Aspect.SHARKS);

    private final Aspect main;

    // Each is set only on a fresh copy, before that is given out.
    private List<Aspect> details = List.of();
    private OptionalInt sharksAtEnd = OptionalInt.empty();
    private int largestTellingSize = Integer.MAX_VALUE;
    private boolean hasUniqueSizes;
    private Map<String, Set<EventType>> phases = Map.of();
    private Optional<Scoring> scoring = Optional.empty();
    private Optional<BoardFamily> examples = Optional.empty();

    /** How the answer follows from where the sharks are. */
    public interface Scoring {
        /**
         * The answer of a program that scores by the rules, and has its sharks on these cells, be they right or wrong.
         *
         * @param steps from turn 1 on. The last ones may be missing
         */
        long answer(Scenario scenario, List<ObservedStep> steps);
    }

    private WatchFacts(Aspect main) {
        this.main = main;
    }

    private WatchFacts copy() {
        WatchFacts copy = new WatchFacts(main);
        copy.details = details;
        copy.sharksAtEnd = sharksAtEnd;
        copy.largestTellingSize = largestTellingSize;
        copy.hasUniqueSizes = hasUniqueSizes;
        copy.scoring = scoring;
        copy.phases = phases;
        copy.examples = examples;
        return copy;
    }

    /** The aspect that identifies a step: {@link Aspect#MEALS} or {@link Aspect#SHARKS}. */
    public Aspect main() {
        return main;
    }

    /** The other aspects that are read, if a program stores them in a known form. */
    public List<Aspect> details() {
        return details;
    }

    /** How many sharks are left when a run ends by itself, if that is what ends it. */
    public OptionalInt sharksAtEnd() {
        return sharksAtEnd;
    }

    /** The size above which growth has no effect, so that a program may stop counting there. */
    public int largestTellingSize() {
        return largestTellingSize;
    }

    /** Whether each shark keeps a size that no other has, so that a program may tell it by that. */
    public boolean hasUniqueSizes() {
        return hasUniqueSizes;
    }

    /** How the answer is computed, if it is not the turn of the last step. */
    public Optional<Scoring> scoring() {
        return scoring;
    }

    /** The boards to learn a program's variables from, if not those of {@link Examiner#anyBoard}. */
    public Optional<BoardFamily> examples() {
        return examples;
    }

    /** These facts, with those details: any of a lone shark's size, the facings, the smells and the score. */
    public WatchFacts withDetails(Aspect... aspects) {
        WatchFacts copy = copy();
        copy.details = List.of(aspects);
        return copy;
    }

    /** These facts, of a game whose run ends when so many sharks are left. */
    public WatchFacts withSharksAtEnd(int count) {
        WatchFacts copy = copy();
        copy.sharksAtEnd = OptionalInt.of(count);
        return copy;
    }

    /** These facts, with that {@link #largestTellingSize()}. */
    public WatchFacts withLargestTellingSize(int size) {
        WatchFacts copy = copy();
        copy.largestTellingSize = size;
        return copy;
    }

    /** These facts, of a game in which each shark keeps a size that no other has. */
    public WatchFacts withUniqueSizes() {
        WatchFacts copy = copy();
        copy.hasUniqueSizes = true;
        return copy;
    }

    /**
     * These facts, of a game whose answer is its score, and whose board alone decides how many turns there are. A program
     * with the right answer may then leave out the moves of the last turn, and the turns without sharks.
     */
    public WatchFacts withScoring(Scoring rule) {
        WatchFacts copy = copy();
        copy.scoring = Optional.of(rule);
        return copy;
    }

    /**
     * These facts, with those boards to learn from. Only boards of three to nine steps are used. They should be small,
     * and many so easy that a wrong program plays their first step rightly.
     */
    public WatchFacts withExamples(BoardFamily boards) {
        WatchFacts copy = copy();
        copy.examples = Optional.of(boards);
        return copy;
    }

    /** The phases of a turn in order, each as the id of its rule and the types of its events. */
    public Map<String, Set<EventType>> phases() {
        return phases;
    }

    /** These facts, with one more phase after those so far. A turn's events must be valid in the order of their phases. */
    public WatchFacts withPhase(String rule, EventType... events) {
        Map<String, Set<EventType>> more = new LinkedHashMap<>(phases);
        more.put(rule, Set.of(events));
        WatchFacts copy = copy();
        copy.phases = Collections.unmodifiableMap(more);
        return copy;
    }
}
