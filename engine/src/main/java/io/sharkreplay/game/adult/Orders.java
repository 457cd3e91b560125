package io.sharkreplay.game.adult;

import io.sharkreplay.world.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The 24 orders of the four directions, numbered from 0 as a dictionary would sort them: 1 2 3 4 is 0 and 4 3 2 1 is 23.
 * Replay files hold these numbers.
 */
final class Orders {
    static final int COUNT = 24;
    static final int NOT_AN_ORDER = -1;

    private static final List<List<Direction>> ALL = new ArrayList<>();
    private static final byte[] BY_CODES = new byte[1 << 8];

    static {
        Arrays.fill(BY_CODES, (byte) NOT_AN_ORDER);
        for (int packed = 0; packed < BY_CODES.length; packed++) {
            List<Direction> order = new ArrayList<>();
            for (int shift = 6; shift >= 0; shift -= 2) {
                order.add(Direction.ofCode(((packed >> shift) & 3) + 1));
            }
            if (order.containsAll(AdultShark.DIRECTIONS)) {
                BY_CODES[packed] = (byte) ALL.size();
                ALL.add(List.copyOf(order));
            }
        }
    }

    private Orders() {}

    static List<Direction> get(int number) {
        return ALL.get(number);
    }

    /** The number of the order that the first four direction codes spell. */
    static int numberOf(int[] codes) {
        int packed = 0;
        for (int i = 0; i < 4; i++) {
            if (codes[i] < 1 || codes[i] > 4) {
                return NOT_AN_ORDER;
            }
            packed = packed << 2 | (codes[i] - 1);
        }
        return BY_CODES[packed];
    }
}
