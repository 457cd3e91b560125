package io.sharkreplay.game.tornado;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.rules.ModelCheck;
import io.sharkreplay.world.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TornadoTest {
    /** The percentages around the tornado when it goes left; -1 marks the cell that gets the rest. */
    private static final int[][] LEFTWARD = {
        {0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, -1, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}
    };

    @Test
    void everyTurnIsThatOfAModelThatRotatesItsPattern() {
        ModelCheck.assertAgrees(new Tornado(), TornadoTest::model);
    }

    @Test
    void theSpiralOfTheLargestBoardEndsInTheCorner() {
        Tornado game = new Tornado();
        Simulation run = new Simulation(game, game.solvers().get(0), game.generate(1, BoardShape.ANY.withSize(499)));
        run.finish();
        assertThat(run.world().turn()).isEqualTo(249_000);
        assertThat(run.world().pieces(Tornado.TORNADO)).extracting(Piece::cell).containsExactly(0);
    }

    /** The tornado turns left whenever it has not yet been on that side. */
    private static List<String> model(Scanner in) {
        int side = in.nextInt();
        int[][] sand = ModelCheck.grid(in, side);
        Set<List<Integer>> visited = new HashSet<>();
        List<String> states = new ArrayList<>();
        int[][] pattern = anticlockwise(anticlockwise(anticlockwise(LEFTWARD)));
        int[] step = {-1, 0};
        int row = side / 2;
        int col = side / 2;
        int lost = 0;
        while (true) {
            visited.add(List.of(row, col));
            states.add(List.of(ModelCheck.flat(sand), List.of(row + " " + col), lost)
                    .toString());
            if (row == 0 && col == 0) {
                states.add(String.valueOf(lost));
                return states;
            }
            if (!visited.contains(List.of(row - step[1], col + step[0]))) {
                step = new int[] {-step[1], step[0]};
                pattern = anticlockwise(pattern);
            }
            row += step[0];
            col += step[1];
            lost += scatter(sand, row, col, pattern);
        }
    }

    private static int scatter(int[][] sand, int row, int col, int[][] pattern) {
        int heap = sand[row][col];
        int rest = heap
                - ModelCheck.flat(pattern).stream()
                        .mapToInt(percent -> Math.max(percent, 0) * heap / 100)
                        .sum();
        int lost = 0;
        sand[row][col] = 0;
        for (int r = row - 2; r <= row + 2; r++) {
            for (int c = col - 2; c <= col + 2; c++) {
                int percent = pattern[r - row + 2][c - col + 2];
                int amount = percent < 0 ? rest : heap * percent / 100;
                if (Math.min(r, c) < 0 || Math.max(r, c) >= sand.length) {
                    lost += amount;
                } else {
                    sand[r][c] += amount;
                }
            }
        }
        return lost;
    }

    private static int[][] anticlockwise(int[][] pattern) {
        int[][] turned = new int[5][5];
        for (int cell = 0; cell < 25; cell++) {
            turned[4 - cell % 5][cell / 5] = pattern[cell / 5][cell % 5];
        }
        return turned;
    }
}
