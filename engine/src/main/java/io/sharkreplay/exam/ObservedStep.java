package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What was seen of a run after one of its {@link GameFacts.Step steps}. An array is empty if its aspect was not
 * observed. In arrays that are indexed by shark, shark 1 is at index 0. A run holds up to millions of numbers, so
 * arrays are shared and not copied: change none that you have given to a step, or got from one.
 */
public final class ObservedStep {
    private static final int[] UNSEEN = {};

    private final int turn;
    private final int[] cells;
    private final Map<Aspect, int[]> details;

    /** A step that ends at this turn, and of which only the sharks' {@link #cells()} were seen. */
    public ObservedStep(int turn, int... cells) {
        this(turn, cells, Map.of());
    }

    private ObservedStep(int turn, int[] cells, Map<Aspect, int[]> details) {
        this.turn = turn;
        this.cells = cells;
        this.details = details;
    }

    /** A step with every aspect of this world. */
    public static ObservedStep of(WorldView world) {
        int count = world.board().sharkCount();
        int[] smells = new int[2 * world.board().cellCount()];
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            smells[2 * cell] = world.smellOwner(cell);
            smells[2 * cell + 1] = world.smellTurnsLeft(cell);
        }
        return new ObservedStep(
                world.turn(),
                byShark(count, shark -> world.isOnBoard(shark) ? world.sharkCell(shark) : WorldView.NO_CELL),
                Map.of(
                        Aspect.SIZES,
                        byShark(count, world::sharkSize),
                        Aspect.FACINGS,
                        byShark(
                                count,
                                shark -> world.isOnBoard(shark)
                                        ? world.sharkFacing(shark).code()
                                        : 0),
                        Aspect.SMELLS,
                        smells,
                        Aspect.SCORE,
                        new int[] {(int) Math.min(world.score(), Integer.MAX_VALUE)}));
    }

    /** The turn at which the step ends, as the program counts it. */
    public int turn() {
        return turn;
    }

    /** By shark: its cell, or {@link WorldView#NO_CELL} once it is gone. */
    public int[] cells() {
        return cells;
    }

    /** By shark: its size. */
    public int[] sizes() {
        return part(Aspect.SIZES);
    }

    /** By shark: a {@link Direction#code()}, or 0 once it is gone. */
    public int[] facings() {
        return part(Aspect.FACINGS);
    }

    /** Two numbers for each cell: the owner of its smell and the turns left, or two zeros. */
    public int[] smells() {
        return part(Aspect.SMELLS);
    }

    /**
     * The sum of all points so far, if it was seen. A sum that is too large is clamped to {@link Integer#MAX_VALUE}.
     */
    public OptionalInt score() {
        return Arrays.stream(part(Aspect.SCORE)).findFirst();
    }

    /** The numbers that stand for an aspect: one for the score, and the cells for events, meals and sharks. */
    public int[] part(Aspect aspect) {
        return isToldByCells(aspect) ? cells : details.getOrDefault(aspect, UNSEEN);
    }

    /** This step, with these numbers as its {@link #part} for an aspect. */
    public ObservedStep with(Aspect aspect, int... part) {
        if (isToldByCells(aspect)) {
            return new ObservedStep(turn, part, details);
        }
        Map<Aspect, int[]> more = new EnumMap<>(Aspect.class);
        more.putAll(details);
        more.put(aspect, part);
        return new ObservedStep(turn, cells, more);
    }

    /** Whether the aspect was seen in this step, and is not as in the other. */
    public boolean differsIn(Aspect aspect, ObservedStep other) {
        return part(aspect).length > 0 && !Arrays.equals(part(aspect), other.part(aspect));
    }

    /** How many sharks are on the board. */
    public int sharksLeft() {
        return (int)
                Arrays.stream(cells).filter(cell -> cell != WorldView.NO_CELL).count();
    }

    private static boolean isToldByCells(Aspect aspect) {
        return aspect == Aspect.EVENTS || aspect == Aspect.MEALS || aspect == Aspect.SHARKS;
    }

    private static int[] byShark(int count, IntUnaryOperator part) {
        return IntStream.rangeClosed(1, count).map(part).toArray();
    }
}
