package io.sharkreplay.game.baby;

import io.sharkreplay.world.Direction;
import java.util.Arrays;

/** The steps to the next meal, as a stack: a search finds them backwards from the fish. */
final class Route {
    private byte[] steps = new byte[64];
    private int length;

    void push(Direction step) {
        if (length == steps.length) {
            steps = Arrays.copyOf(steps, 2 * length);
        }
        steps[length++] = (byte) step.code();
    }

    /** Nothing, unless the count is positive. */
    void push(Direction step, int count) {
        for (int i = 0; i < count; i++) {
            push(step);
        }
    }

    Direction pop() {
        return Direction.ofCode(steps[--length]);
    }

    boolean isEmpty() {
        return length == 0;
    }
}
