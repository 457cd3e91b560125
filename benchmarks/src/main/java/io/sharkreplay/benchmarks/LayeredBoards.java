package io.sharkreplay.benchmarks;

import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The boards of the games with declared layers that are measured. All are seeded. */
final class LayeredBoards {
    static final List<String> GAMES = List.of("fireball", "rain", "tree-tycoon", "tornado", "firestorm", "glacier");

    private final SplittableRandom random = new SplittableRandom(1);
    private final StringBuilder text = new StringBuilder();

    private LayeredBoards() {}

    /** A board of the contest's largest size, with its values at random within the contest's limits. */
    static Scenario largest(String game) {
        return switch (game) {
            case "fireball" -> new LayeredBoards().fireballs(50, 1000).read(game);
            case "rain", "tree-tycoon" -> new LayeredBoards().rain(50, 100).read(game);
            case "tornado" -> tornado(499);
            default -> firestorm(game, 1000);
        };
    }

    static Scenario tornado(int side) {
        return new LayeredBoards().line(side).grid(side, 1000, side * side / 2).read("tornado");
    }

    static Scenario firestorm(String game, int storms) {
        LayeredBoards board = new LayeredBoards().line(6, storms).grid(64, 100, -1);
        return board.line(board.random.ints(storms, 0, 7).toArray()).read(game);
    }

    private LayeredBoards fireballs(int side, int turns) {
        line(side, side * side, turns);
        for (int cell = 0; cell < side * side; cell++) {
            line(cell / side + 1, cell % side + 1, random.nextInt(1, 1001), random.nextInt(1, 1001), random.nextInt(8));
        }
        return this;
    }

    private LayeredBoards rain(int side, int turns) {
        line(side, turns).grid(side, 100, -1);
        for (int turn = 0; turn < turns; turn++) {
            line(random.nextInt(1, 9), random.nextInt(1, 51));
        }
        return this;
    }

    private LayeredBoards grid(int side, int most, int emptyCell) {
        for (int row = 0; row < side; row++) {
            line(IntStream.range(row * side, (row + 1) * side)
                    .map(cell -> cell == emptyCell ? 0 : random.nextInt(most + 1))
                    .toArray());
        }
        return this;
    }

    private LayeredBoards line(int... numbers) {
        text.append(IntStream.of(numbers).mapToObj(String::valueOf).collect(Collectors.joining(" ", "", "\n")));
        return this;
    }

    private Scenario read(String game) {
        try {
            return new BoardReader(List.of(Boards.CATALOG.game(game)))
                    .read(text.toString())
                    .get(0)
                    .scenario();
        } catch (InputException e) {
            throw new IllegalStateException(e);
        }
    }
}
