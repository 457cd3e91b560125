package example;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.RandomChoices;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.NullMarked;

/** What {@link GreedyShark} tells the judge: which boards to try, and how to make a failing one simpler. */
@NullMarked
public final class GreedyExaminer implements Examiner {
    @Override
    public String game() {
        return GreedyShark.ID;
    }

    @Override
    public List<BoardFamily> families() {
        return List.of(
                new BoardFamily("many ties", 3, random -> board(RandomChoices.between(random, 2, 6), 5, 2, random)),
                new BoardFamily("one row", 1, random -> board(1, RandomChoices.between(random, 1, 20), 9, random)),
                new BoardFamily("largest", 1, random -> board(20, 20, 9, random)));
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        return Optional.of(board(RandomChoices.between(random, 2, size), size, 2, random));
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        Board board = scenario.board();
        List<Scenario> simpler = new ArrayList<>();
        for (int cell = 0; cell < board.cellCount(); cell++) {
            byte[] fish = Arrays.copyOf(board.fish(), board.cellCount());
            fish[cell] = (byte) (fish[cell] / 2);
            simpler.add(GreedyShark.scenario(board.rows(), board.columns(), fish));
        }
        return simpler;
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return Optional.of("Of two equal fish, the shark takes the one to its right.");
    }

    private static Scenario board(int rows, int columns, int largestFish, RandomGenerator random) {
        byte[] fish = new byte[rows * columns];
        for (int cell = 0; cell < fish.length; cell++) {
            fish[cell] = (byte) RandomChoices.between(random, 0, largestFish);
        }
        return GreedyShark.scenario(rows, columns, fish);
    }
}
