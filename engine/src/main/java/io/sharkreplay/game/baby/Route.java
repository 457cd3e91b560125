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

    Direction pop() {
        return Direction.ofCode(steps[--length]);
    }

    boolean isEmpty() {
        return length == 0;
    }
}
