package io.sharkreplay.exam;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What was seen of a run after one of its {@link GameFacts.Step steps}. An array is empty if its part was not seen.
 * Those that are by shark have shark 1 at index 0.
 *
 * @param turn the turn at which the step ends, as the program counts it
 * @param cells by shark: its cell, or {@link WorldView#NO_CELL} once it is gone
 * @param sizes by shark
 * @param facings by shark: a {@link Direction#code()}, or 0 once it is gone
 * @param smells two numbers for each cell: the owner of its smell and the turns left, or two zeros
 */
@SuppressWarnings("ArrayRecordComponent") // A run holds up to millions of numbers, and steps are compared by part.
public record ObservedStep(int turn, int[] cells, int[] sizes, int[] facings, int[] smells) {
    /** A step of which only the sharks' cells were seen. */
    public ObservedStep(int turn, int... cells) {
        this(turn, cells, new int[0], new int[0], new int[0]);
    }

    /** All that a world shows. */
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
                byShark(count, world::sharkSize),
                byShark(
                        count,
                        shark -> world.isOnBoard(shark)
                                ? world.sharkFacing(shark).code()
                                : 0),
                smells);
    }

    /** The numbers that stand for an aspect. */
    public int[] part(Aspect aspect) {
        return switch (aspect) {
            case SCORE -> new int[0];
            case EVENTS, MEALS, SHARKS -> cells;
            case SIZES -> sizes;
            case FACINGS -> facings;
            case SMELLS -> smells;
        };
    }

    /** This step, with these numbers for an aspect. */
    public ObservedStep with(Aspect aspect, int[] part) {
        return switch (aspect) {
            case SCORE -> this;
            case EVENTS, MEALS, SHARKS -> new ObservedStep(turn, part, sizes, facings, smells);
            case SIZES -> new ObservedStep(turn, cells, part, facings, smells);
            case FACINGS -> new ObservedStep(turn, cells, sizes, part, smells);
            case SMELLS -> new ObservedStep(turn, cells, sizes, facings, part);
        };
    }

    /** Whether the aspect was seen in this step, and is not as in the other. */
    public boolean differsIn(Aspect aspect, ObservedStep other) {
        return part(aspect).length > 0 && !Arrays.equals(part(aspect), other.part(aspect));
    }

    public int sharksLeft() {
        return (int)
                Arrays.stream(cells).filter(cell -> cell != WorldView.NO_CELL).count();
    }

    private static int[] byShark(int count, IntUnaryOperator part) {
        return IntStream.rangeClosed(1, count).map(part).toArray();
    }
}
