package io.sharkreplay.game.adult;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import java.util.List;

/** The part of an Adult Shark input that is not on the board: how long smells last, and what each shark prefers. */
public final class AdultRules {
    /** The longest that a smell may last. */
    public static final int MAX_SMELL_TURNS = 1_000_000;

    private final int smellTurns;
    private final byte[] orders;

    private AdultRules(int[] numbers) {
        smellTurns = numbers[0];
        orders = new byte[numbers.length];
        for (int i = 1; i < numbers.length; i++) {
            require(numbers[i] >= 0 && numbers[i] < Orders.COUNT);
            orders[i] = (byte) numbers[i];
        }
    }

    /**
     * The rules of a scenario.
     *
     * @throws IllegalArgumentException if it is not one of Adult Shark
     */
    public static AdultRules of(Scenario scenario) {
        int[] numbers = scenario.rules();
        require(numbers.length == count(scenario.board().sharkCount())
                && numbers[0] >= 1
                && numbers[0] <= MAX_SMELL_TURNS);
        return new AdultRules(numbers);
    }

    /** A scenario's rule numbers are k, and then one of the {@link Orders} for each shark and facing. */
    static int count(int sharks) {
        return 1 + 4 * sharks;
    }

    static int index(int shark, Direction facing) {
        return 4 * (shark - 1) + facing.code();
    }

    private static void require(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", AdultShark.ID));
        }
    }

    /** The problem's k. */
    public int smellTurns() {
        return smellTurns;
    }

    /** The four directions in the order in which this shark tries them when it faces this way. */
    public List<Direction> preference(int shark, Direction facing) {
        return Orders.get(order(shark, facing));
    }

    int order(int shark, Direction facing) {
        return orders[index(shark, facing)];
    }
}
