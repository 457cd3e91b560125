package io.sharkreplay.game.fishing;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.shuffled;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A Fishing King input in a form that is easy to edit. A shark's number is its place plus 1. */
record FishingDraft(int rows, int columns, List<Swimmer> sharks) {
    record Swimmer(int row, int col, int speed, Direction facing, int size) {
        Swimmer at(int newRow, int newCol) {
            return new Swimmer(newRow, newCol, speed, facing, size);
        }

        Swimmer withSpeed(int newSpeed) {
            return new Swimmer(row, col, newSpeed, facing, size);
        }

        Swimmer withFacing(Direction newFacing) {
            return new Swimmer(row, col, speed, newFacing, size);
        }

        Swimmer withSize(int newSize) {
            return new Swimmer(row, col, speed, facing, newSize);
        }
    }

    static FishingDraft of(WorldView world) {
        int columns = world.board().columns();
        List<Swimmer> sharks = new ArrayList<>();
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            int cell = world.sharkCell(shark);
            sharks.add(new Swimmer(
                    cell / columns,
                    cell % columns,
                    world.board().sharkSpeed(shark),
                    world.sharkFacing(shark),
                    world.sharkSize(shark)));
        }
        return new FishingDraft(world.board().rows(), columns, sharks);
    }

    /** Its sizes are 1 to the number of sharks. */
    static FishingDraft random(int rows, int columns, int count, int fastest, RandomGenerator random) {
        int[] cells = shuffled(random, IntStream.range(0, rows * columns));
        int[] sizes = shuffled(random, IntStream.rangeClosed(1, count));
        List<Swimmer> sharks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Direction facing = FishingKing.DIRECTIONS.get(random.nextInt(4));
            sharks.add(
                    new Swimmer(cells[i] / columns, cells[i] % columns, between(random, 0, fastest), facing, sizes[i]));
        }
        return new FishingDraft(rows, columns, sharks);
    }

    FishingDraft withSharks(List<Swimmer> others) {
        return new FishingDraft(rows, columns, others);
    }

    FishingDraft withEach(UnaryOperator<Swimmer> edit) {
        return withSharks(sharks.stream().map(edit).toList());
    }

    Scenario toScenario() {
        Board.Builder board = Board.builder(rows, columns, sharks.size());
        for (int number = 1; number <= sharks.size(); number++) {
            Swimmer shark = sharks.get(number - 1);
            board.shark(number, shark.row() * columns + shark.col(), shark.facing(), shark.size())
                    .speed(number, shark.speed());
        }
        return new Scenario(FishingKing.ID, board.build());
    }
}
