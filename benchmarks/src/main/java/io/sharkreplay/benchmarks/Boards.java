package io.sharkreplay.benchmarks;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The boards that are measured. All are seeded. */
final class Boards {
    static final Catalog CATALOG = Catalog.standard();
    static final Path SMALL = Path.of("samples/baby/tie.in");
    static final int LARGE = 1024;
    static final int CONTEST_SIZE = 20;
    static final int CONTEST_BOARDS = 200;
    static final int TOP_SPEED = 1_000_000_000;

    private Boards() {}

    static Scenario large(String game) {
        return switch (game) {
            case "baby" -> denseBaby(LARGE);
            case "adult" -> adult(LARGE, 100_000, 10);
            default -> LayeredBoards.largest(game);
        };
    }

    /** What {@code shark generate --size 20} makes. */
    static List<Scenario> contest(String game) {
        return IntStream.range(0, CONTEST_BOARDS)
                .mapToObj(seed -> CATALOG.game(game).generate(seed, BoardShape.ANY.withSize(CONTEST_SIZE)))
                .toList();
    }

    static Scenario adult(int size, int sharks, int smellTurns) {
        return CATALOG.game("adult")
                .generate(1, BoardShape.ANY.withSize(size).withSharks(sharks).withSmellTurns(smellTurns));
    }

    /** Nine cells in ten hold a fish, and those near the start are small enough to grow on. */
    static Scenario denseBaby(int size) {
        SplittableRandom random = new SplittableRandom(1);
        return baby(size, size / 2, (row, col) -> {
            boolean near = Math.max(Math.abs(row - size / 2), Math.abs(col - size / 2)) <= 3;
            return near ? 1 : random.nextInt(10) == 0 ? 0 : random.nextInt(1, 7);
        });
    }

    /** A fish in a thousand cells, so that every search is wide. */
    static Scenario sparseBaby(int size) {
        SplittableRandom random = new SplittableRandom(1);
        return baby(size, size / 2, (row, col) -> random.nextInt(1000) == 0 ? 1 : 0);
    }

    /** One winding corridor through the whole board, with too few fish along it to outgrow its walls. */
    static Scenario mazeBaby(int size) {
        return baby(size, 0, (row, col) -> {
            if (row % 2 == 0) {
                return col == size / 2 && row % (size / 8) == 0 ? 1 : 0;
            }
            return col == (row % 4 == 1 ? size - 1 : 0) ? 0 : 6;
        });
    }

    /** A square board of Fishing King, with places, facings, sizes and speeds up to this one all at random. */
    static Scenario fishing(int size, int sharks, int topSpeed) {
        SplittableRandom random = new SplittableRandom(1);
        int[] cells = shuffled(size * size, random);
        int[] sizes = shuffled(sharks, random);
        Board.Builder board = Board.builder(size, sharks);
        for (int i = 0; i < sharks; i++) {
            board.shark(i + 1, cells[i], Direction.ofCode(random.nextInt(1, 5)), sizes[i] + 1)
                    .speed(i + 1, random.nextInt(topSpeed + 1));
        }
        return new Scenario("fishing", board.build());
    }

    /** Writes boards one after another, as the input of a process. */
    static Path write(String name, List<Scenario> boards) throws IOException {
        return Files.writeString(
                Processes.WORK.resolve(name + ".in"),
                boards.stream().map(Boards::text).collect(Collectors.joining()));
    }

    static String text(Scenario scenario) {
        return CATALOG.game(scenario.game()).format(scenario);
    }

    private static int[] shuffled(int count, SplittableRandom random) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            numbers[i] = numbers[other];
            numbers[other] = i;
        }
        return numbers;
    }

    private static Scenario baby(int size, int startRowAndCol, IntBinaryOperator fishAt) {
        byte[] fish = new byte[size * size];
        for (int cell = 0; cell < fish.length; cell++) {
            fish[cell] = (byte) fishAt.applyAsInt(cell / size, cell % size);
        }
        int start = startRowAndCol * size + startRowAndCol;
        fish[start] = 0;
        return new Scenario(
                "baby",
                Board.builder(size, 1)
                        .fish(fish)
                        .shark(1, start, Direction.NONE, 2)
                        .build());
    }
}
