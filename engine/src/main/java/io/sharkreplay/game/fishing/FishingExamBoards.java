package io.sharkreplay.game.fishing;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.oneOf;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Boards on which mistakes show. A mistake changes the answer only if the angler meets its victim, so most are crowded. */
final class FishingExamBoards {
    // The contest's limits.
    static final int LARGEST = 100;
    static final int FASTEST = 1000;
    static final int HEAVIEST = 10_000;

    /** One of the largest boards takes as long as hundreds of the others, so they are rare. */
    static final List<BoardFamily> ALL = List.of(
            new BoardFamily("tiny", 70, random -> any(between(random, 2, 3), between(random, 2, 4), random)),
            new BoardFamily("small", 120, random -> any(between(random, 3, 6), between(random, 4, 8), random)),
            new BoardFamily(
                    "slow",
                    60,
                    random -> crowded(between(random, 2, 5), between(random, 4, 10), 2, random)
                            .toScenario()),
            new BoardFamily(
                    "fast",
                    50,
                    random -> crowded(between(random, 2, 7), between(random, 2, 9), FASTEST, random)
                            .toScenario()),
            new BoardFamily("whole laps", 40, FishingExamBoards::wholeLaps),
            new BoardFamily(
                    "no sharks",
                    1,
                    random -> new FishingDraft(between(random, 2, LARGEST), between(random, 2, LARGEST), List.of())
                            .toScenario()),
            new BoardFamily(
                    "tall",
                    10,
                    random -> any(oneOf(random, LARGEST, between(random, 10, LARGEST)), between(random, 2, 4), random)),
            new BoardFamily(
                    "wide",
                    10,
                    random -> any(between(random, 2, 4), oneOf(random, LARGEST, between(random, 10, LARGEST)), random)),
            new BoardFamily("heavy", 30, FishingExamBoards::heavy),
            new BoardFamily("medium", 75, random -> any(between(random, 6, 14), between(random, 8, 20), random)),
            new BoardFamily(
                    "largest",
                    1,
                    random -> FishingDraft.random(
                                    LARGEST, LARGEST, oneOf(random, 300, 2000, LARGEST * LARGEST), FASTEST, random)
                            .toScenario()),
            new BoardFamily("full and fast", 1, FishingExamBoards::fullAndFast));

    static final BoardFamily EXAMPLES = new BoardFamily(
            "examples", 1, random -> BoardFamily.firstWanted(500, () -> example(random), FishingExamBoards::isGentle));

    private FishingExamBoards() {}

    static Scenario any(int rows, int columns, RandomGenerator random) {
        int fastest = oneOf(random, 3, 2 * Math.max(rows, columns), 4 * Math.max(rows, columns));
        return FishingDraft.random(rows, columns, between(random, 1, rows * columns), fastest, random)
                .toScenario();
    }

    /** Only a few sharks swim, slowly and all one way, so that a program that swims wrongly is right on some of these. */
    private static Scenario example(RandomGenerator random) {
        int fastest = oneOf(random, 1, 1, 2, 4);
        Direction way = FishingKing.DIRECTIONS.get(random.nextInt(4));
        int columns = between(random, 3, 7);
        FishingDraft draft =
                FishingDraft.random(between(random, 3, 4), columns - 1, between(random, 3, columns), 0, random);
        // The first column is empty, and no size can be taken for a number, a row or a speed.
        return new FishingDraft(draft.rows(), columns, draft.sharks())
                .withEach(shark -> shark.at(shark.row(), shark.col() + 1)
                        .withFacing(way)
                        .withSpeed(random.nextInt(3) > 0 ? 0 : between(random, 1, fastest))
                        .withSize(shark.size() * shark.size() + 10))
                .toScenario();
    }

    /**
     * In the first turn sharks only swim, and the angler never has a choice: so a program that fights or catches wrongly starts
     * well. Later two meet, so that a list that keeps the eaten does not pass for the state of a program.
     */
    private static boolean isGentle(Scenario board) {
        Simulation run = new Simulation(new FishingKing(), FishingKing.REFERENCE, board);
        WorldView world = run.world();
        int[] start = ObservedStep.of(world).cells();
        while (run.advance()) {
            boolean startsBadly = world.turn() == 1
                    && (world.sharksLeft() < start.length
                            || Arrays.equals(start, ObservedStep.of(world).cells()));
            if (startsBadly
                    || new FishingPlainPlay(world).inColumn(world.turn()).count() > 1) {
                return false;
            }
        }
        return FishingExamSituation.in(board).contains(FishingExamSituation.TWO_MEET);
    }

    private static FishingDraft crowded(int rows, int columns, int fastest, RandomGenerator random) {
        return FishingDraft.random(rows, columns, between(random, rows * columns / 2, rows * columns), fastest, random);
    }

    /** Speeds that end on a wall or where they began, or one step from it. */
    private static Scenario wholeLaps(RandomGenerator random) {
        FishingDraft draft = crowded(between(random, 2, 6), between(random, 3, 8), 0, random);
        return draft.withEach(shark -> {
                    int last = (shark.facing() == Direction.UP || shark.facing() == Direction.DOWN
                                    ? draft.rows()
                                    : draft.columns())
                            - 1;
                    return shark.withSpeed(last * between(random, 1, 6) + oneOf(random, -1, 0, 0, 1));
                })
                .toScenario();
    }

    /** The largest sizes, for scores past 16 bits, and the highest speed. */
    private static Scenario heavy(RandomGenerator random) {
        return crowded(between(random, 3, 6), between(random, 8, 16), 8, random)
                .withEach(shark -> shark.withSize(HEAVIEST + 1 - shark.size())
                        .withSpeed(random.nextInt(4) == 0 ? FASTEST : shark.speed()))
                .toScenario();
    }

    /** Every shark swims whole laps, so none is ever eaten, and a program that takes single steps takes a thousand million. */
    private static Scenario fullAndFast(RandomGenerator random) {
        int lap = 2 * (LARGEST - 1);
        return FishingDraft.random(LARGEST, LARGEST, LARGEST * LARGEST, 0, random)
                .withEach(shark -> shark.withSpeed(FASTEST / lap * lap))
                .toScenario();
    }
}
