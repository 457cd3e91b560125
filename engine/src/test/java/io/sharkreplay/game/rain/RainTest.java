package io.sharkreplay.game.rain;

import io.sharkreplay.rules.ModelCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RainTest {
    @Test
    void everyTurnIsThatOfAModelWithAGridOfFlags() {
        int[][] clockwiseFromLeft = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
        ModelCheck.assertAgrees(new Rain(), in -> model(in, clockwiseFromLeft));
    }

    static List<String> model(Scanner in, int[][] steps) {
        int side = in.nextInt();
        int turns = in.nextInt();
        int[][] water = ModelCheck.grid(in, side);
        boolean[][] cloudy = new boolean[side][side];
        for (int corner = 0; corner < 4; corner++) {
            cloudy[side - 1 - corner / 2][corner % 2] = true;
        }
        List<String> states = new ArrayList<>(List.of(state(water, cloudy)));
        for (int turn = 0; turn < turns; turn++) {
            int[] step = steps[in.nextInt() - 1];
            for (int left = in.nextInt(); left > 0; left--) {
                cloudy = shifted(cloudy, step);
            }
            rain(water, cloudy);
            states.add(state(water, cloudy));
        }
        states.add(String.valueOf(
                ModelCheck.flat(water).stream().mapToInt(amount -> amount).sum()));
        return states;
    }

    private static boolean[][] shifted(boolean[][] cloudy, int[] step) {
        int side = cloudy.length;
        boolean[][] moved = new boolean[side][side];
        for (int cell = 0; cell < side * side; cell++) {
            moved[(cell / side + step[0] + side) % side][(cell % side + step[1] + side) % side] =
                    cloudy[cell / side][cell % side];
        }
        return moved;
    }

    private static void rain(int[][] water, boolean[][] cloudy) {
        int side = water.length;
        int[][] wet = new int[side + 2][side + 2];
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                wet[row + 1][col + 1] = water[row][col] > 0 || cloudy[row][col] ? 1 : 0;
            }
        }
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (cloudy[row][col]) {
                    water[row][col] +=
                            1 + wet[row][col] + wet[row][col + 2] + wet[row + 2][col] + wet[row + 2][col + 2];
                    cloudy[row][col] = false;
                } else if (water[row][col] >= 2) {
                    water[row][col] -= 2;
                    cloudy[row][col] = true;
                }
            }
        }
    }

    private static String state(int[][] water, boolean[][] cloudy) {
        int side = water.length;
        Stream<String> clouds = IntStream.range(0, side * side)
                .filter(cell -> cloudy[cell / side][cell % side])
                .mapToObj(cell -> cell / side + " " + cell % side);
        return List.of(ModelCheck.flat(water), ModelCheck.sorted(clouds)).toString();
    }
}
