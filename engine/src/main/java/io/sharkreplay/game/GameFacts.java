package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The properties of a game that reports and the judge need. Start from {@link #STANDARD}, and change what differs.
 * Immutable.
 */
public final class GameFacts {
    /** Several sharks on a square board, which may lay smells and choose anew in each turn; at the turn limit the answer is -1. */
    public static final GameFacts STANDARD = new GameFacts();

    // Each is set only on a fresh copy, before that is given out.
    private Step step = Step.TURN;
    private boolean hasOneShark;
    private boolean hasSmells = true;
    private boolean isSquare = true;
    private boolean isBestLine;
    private boolean inputCountsFromOne;
    private Outcome outcomeAtTurnLimit = Outcome.TURN_LIMIT;
    private Set<EventType> events = Set.copyOf(EventType.standard());
    private Map<EventType, Supplier<String>> sentences = Map.of();
    private Map<Piece, String> sprites = Map.of();

    /** The span of one decision of a solver. Runs are compared, and programs are watched, one step at a time. */
    public enum Step {
        /** Each turn has its own choice. */
        TURN,
        /** A decision lasts until the next meal, and any shortest route to it is correct. */
        MEAL
    }

    /** What a page draws. */
    public enum Piece {
        /** The sharks. */
        SHARK,
        /** The fish. */
        FISH,
        /** The angler above the board. */
        ANGLER
    }

    private GameFacts() {}

    private GameFacts copy() {
        GameFacts copy = new GameFacts();
        copy.step = step;
        copy.hasOneShark = hasOneShark;
        copy.hasSmells = hasSmells;
        copy.isSquare = isSquare;
        copy.isBestLine = isBestLine;
        copy.inputCountsFromOne = inputCountsFromOne;
        copy.outcomeAtTurnLimit = outcomeAtTurnLimit;
        copy.events = events;
        copy.sentences = sentences;
        copy.sprites = sprites;
        return copy;
    }

    /** The span of one decision in this game. */
    public Step step() {
        return step;
    }

    /** Whether every board has exactly one shark, which then needs no number. */
    public boolean hasOneShark() {
        return hasOneShark;
    }

    /** Whether sharks lay smells. */
    public boolean hasSmells() {
        return hasSmells;
    }

    /** Whether every board has as many rows as columns. */
    public boolean isSquare() {
        return isSquare;
    }

    /**
     * Whether a run is the best of many lines of play. A program for such a game searches a tree, and does not play one
     * sequence of turns.
     */
    public boolean isBestLine() {
        return isBestLine;
    }

    /** Whether its input names cells by rows and columns that count from 1. Reports count from 0, and then say so. */
    public boolean inputCountsFromOne() {
        return inputCountsFromOne;
    }

    /** The outcome of a run that reaches its turn limit. */
    public Outcome outcomeAtTurnLimit() {
        return outcomeAtTurnLimit;
    }

    /** The types of event that its solvers emit. With {@link EventType#SCORED} among them, it has a score. */
    public Set<EventType> events() {
        return events;
    }

    /** The game's own words for events of this type, in the display language; see {@link #withSentence}. */
    public Optional<String> sentence(EventType type) {
        return Optional.ofNullable(sentences.get(type)).map(Supplier::get);
    }

    /** The game's own shape for a piece; see {@link #withSprite}. */
    public Optional<String> sprite(Piece piece) {
        return Optional.ofNullable(sprites.get(piece));
    }

    /** These facts, with that step. */
    public GameFacts withStep(Step value) {
        GameFacts copy = copy();
        copy.step = value;
        return copy;
    }

    /** These facts, of a game with exactly one shark. */
    public GameFacts withOneShark() {
        GameFacts copy = copy();
        copy.hasOneShark = true;
        return copy;
    }

    /** These facts, of a game that has no smells. */
    public GameFacts withoutSmells() {
        GameFacts copy = copy();
        copy.hasSmells = false;
        return copy;
    }

    /** These facts, of a game whose boards need not be square. */
    public GameFacts withRectangularBoards() {
        GameFacts copy = copy();
        copy.isSquare = false;
        return copy;
    }

    /** These facts, of a game whose run is the best of many lines of play. */
    public GameFacts withBestLine() {
        GameFacts copy = copy();
        copy.isBestLine = true;
        return copy;
    }

    /** These facts, of a game whose input counts rows and columns from 1. */
    public GameFacts withInputCountingFromOne() {
        GameFacts copy = copy();
        copy.inputCountsFromOne = true;
        return copy;
    }

    /** These facts, with that answer for a run that reaches its turn limit. */
    public GameFacts withAnswerAtTurnLimit(long answer) {
        GameFacts copy = copy();
        copy.outcomeAtTurnLimit = new Outcome(Ending.TURN_LIMIT, OptionalLong.of(answer));
        return copy;
    }

    /** These facts, of a game that emits these event types instead of the {@link EventType#standard()} ones. */
    public GameFacts withEvents(EventType... types) {
        GameFacts copy = copy();
        copy.events = Set.copyOf(Arrays.asList(types));
        return copy;
    }

    /**
     * These facts, with the game's own words for a type of event.
     *
     * @param sentence asked each time, so that it can follow the display language. In it, <code>{0}</code> stands for the
     *     first of the type's {@link EventType#fields() fields}, <code>{1}</code> for the next, and so on. An event that
     *     lacks one of the fields that it names gets the usual words
     */
    public GameFacts withSentence(EventType type, Supplier<String> sentence) {
        GameFacts copy = copy();
        copy.sentences = new HashMap<>(sentences);
        copy.sentences.put(type, sentence);
        return copy;
    }

    /**
     * These facts, with the game's own shape for a piece.
     *
     * @param path the {@code d} of an SVG path that faces right, within -50 to 50 both ways
     */
    public GameFacts withSprite(Piece piece, String path) {
        GameFacts copy = copy();
        copy.sprites = new HashMap<>(sprites);
        copy.sprites.put(piece, path);
        return copy;
    }

    /**
     * Checks that every value of a shape applies to this game.
     *
     * @throws IllegalArgumentException if it asks for smells, sharks or rows that no board of the game can have
     */
    public void check(BoardShape shape) {
        if (hasOneShark && shape.sharks().orElse(1) != 1) {
            throw new IllegalArgumentException(Messages.get("game.oneShark"));
        }
        if (!hasSmells && shape.smellTurns().isPresent()) {
            throw new IllegalArgumentException(Messages.get("game.noSmells"));
        }
        if (shape.turns().isPresent() && !events.contains(EventType.PHASE_BEGAN)) {
            throw new IllegalArgumentException(Messages.get("game.noTurns"));
        }
        if (isSquare && shape.rows().isPresent()) {
            throw new IllegalArgumentException(Messages.get("game.square"));
        }
    }
}
