package io.sharkreplay.game.firestorm;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.rules.ModelCheck;
import io.sharkreplay.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirestormTest {
    /** Where a cell of a block goes, as a row and a column of that block. */
    interface Move {
        int[] to(int row, int col, int side);
    }

    @Test
    void everyTurnIsThatOfAModelThatGoesBlockByBlock() {
        ModelCheck.assertAgrees(new Firestorm(), in -> model(in, (row, col, side) -> new int[] {col, side - 1 - row}));
    }

    @Test
    void theReasonsForTheAnswerHoldTheLargestLump() {
        Firestorm game = new Firestorm();
        Scenario board = Samples.parse(game, "2 1\n5 5 0 5\n0 5 0 5\n0 0 0 0\n5 0 0 0\n0\n");
        Simulation run = new Simulation(game, game.solvers().get(0), board);
        assertThat(run.finish().wholeAnswer()).contains(Answer.of(24, 3));
        assertThat(game.reasonsForAnswer(board, run.world()))
                .extracting(Reason::cells)
                .containsExactly(List.of(), List.of(0, 1, 5));
    }

    static List<String> model(Scanner in, Move move) {
        int side = 1 << in.nextInt();
        int turns = in.nextInt();
        int[][] ice = ModelCheck.grid(in, side);
        List<String> states =
                new ArrayList<>(List.of(List.of(ModelCheck.flat(ice)).toString()));
        for (int turn = 0; turn < turns; turn++) {
            int block = 1 << in.nextInt();
            int[][] walled = new int[side + 2][side + 2];
            for (int row = 0; row < side; row++) {
                for (int col = 0; col < side; col++) {
                    int[] to = move.to(row % block, col % block, block);
                    walled[1 + row / block * block + to[0]][1 + col / block * block + to[1]] = ice[row][col];
                }
            }
            for (int row = 1; row <= side; row++) {
                for (int col = 1; col <= side; col++) {
                    int icy = IntStream.of(
                                    walled[row - 1][col],
                                    walled[row + 1][col],
                                    walled[row][col - 1],
                                    walled[row][col + 1])
                            .map(Integer::signum)
                            .sum();
                    ice[row - 1][col - 1] = Math.max(0, walled[row][col] - (icy < 3 ? 1 : 0));
                }
            }
            states.add(List.of(ModelCheck.flat(ice)).toString());
        }
        int total = ModelCheck.flat(ice).stream().mapToInt(amount -> amount).sum();
        int largest = IntStream.range(0, side * side)
                .map(cell -> wipe(ice, cell / side, cell % side))
                .max()
                .orElseThrow();
        states.add(total + " " + largest);
        return states;
    }

    private static int wipe(int[][] ice, int row, int col) {
        if (Math.min(row, col) < 0 || Math.max(row, col) >= ice.length || ice[row][col] == 0) {
            return 0;
        }
        ice[row][col] = 0;
        return 1
                + wipe(ice, row - 1, col)
                + wipe(ice, row + 1, col)
                + wipe(ice, row, col - 1)
                + wipe(ice, row, col + 1);
    }
}
