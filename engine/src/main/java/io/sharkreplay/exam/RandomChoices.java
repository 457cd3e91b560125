package io.sharkreplay.exam;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Random choices for making boards. */
public final class RandomChoices {
    private RandomChoices() {}

    /** A number from {@code least} to {@code most}, both included. */
    public static int between(RandomGenerator random, int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** One of the choices, each as likely as the others. */
    public static int oneOf(RandomGenerator random, int... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The numbers in a random order. */
    public static int[] shuffled(RandomGenerator random, IntStream numbers) {
        int[] order = numbers.toArray();
        for (int last = order.length - 1; last > 0; last--) {
            int pick = random.nextInt(last + 1);
            int picked = order[pick];
            order[pick] = order[last];
            order[last] = picked;
        }
        return order;
    }
}
