package io.sharkreplay.game.adult;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.oneOf;
import static io.sharkreplay.exam.RandomChoices.shuffled;
import static io.sharkreplay.game.adult.AdultExamSurvey.TURN_LIMIT;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.adult.AdultExamDraft.Shark;
import io.sharkreplay.world.Direction;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Boards on which mistakes show. Nearly every uniformly random board answers -1, right or wrong, so most of these have
 * their sharks on one colour of the chessboard and are picked for a run that ends.
 */
final class AdultExamBoards {
    /** The contest's largest N. */
    static final int LARGEST = 20;

    static final List<BoardFamily> ALL = List.of(
            new BoardFamily("tiny", 5, random -> few(between(random, 2, 3), random)),
            new BoardFamily("small", 9, random -> ending(between(random, 4, 5), between(random, 2, 6), 3, random)),
            new BoardFamily("k = 1", 4, random -> ending(between(random, 3, 7), 1, 2, random)),
            new BoardFamily("k = 1000", 1, AdultExamBoards::longestSmell),
            new BoardFamily("three meet", 4, random -> meeting(3, random)),
            new BoardFamily("four meet", 3, random -> meeting(4, random)),
            new BoardFamily("late meeting of three", 3, random -> showing(AdultExamSituation.THREE_MEET, random)),
            new BoardFamily("own smell", 9, random -> showing(AdultExamSituation.CHOOSES_AMONG_OWN_SMELLS, random)),
            new BoardFamily("evicted smell", 4, random -> showing(AdultExamSituation.SMELL_OF_EVICTED_SHARK, random)),
            new BoardFamily("ends at the limit", 1, random -> endingAt(TURN_LIMIT, random)),
            new BoardFamily("ends just too late", 1, random -> endingAt(TURN_LIMIT + 1, random)),
            new BoardFamily("ends just in time", 1, random -> endingAt(TURN_LIMIT - 1, random)),
            new BoardFamily("ends too late", 1, random -> endingAt(TURN_LIMIT + oneOf(random, 2, 2, 3, 9), random)),
            new BoardFamily("both colours", 2, random -> crowded(between(random, 2, 5), random)),
            new BoardFamily("long smells", 2, AdultExamBoards::longSmells),
            new BoardFamily("medium", 7, random -> ending(between(random, 6, 10), between(random, 2, 12), 5, random)),
            new BoardFamily(
                    "large", 1, random -> ending(between(random, 11, LARGEST - 1), between(random, 1, 30), 5, random)),
            new BoardFamily("many sharks", 1, AdultExamBoards::manySharks),
            new BoardFamily("largest", 1, AdultExamBoards::largest));

    private static final int LONGEST_SMELL = 1000;
    private static final int TRIES = 400;
    private static final int TRIES_FOR_AN_EXACT_END = 20_000;

    /** A run this short has no time to show a mistake in the smells. */
    private static final int SHORT_RUN = 5;

    private AdultExamBoards() {}

    /** Up to four sharks on one colour, whose run is not looked at. */
    static Scenario few(int size, RandomGenerator random) {
        return oneColour(size, between(random, 2, 4), oneOf(random, 1, 2, 2, 3, 3, 4, 5, 8), random)
                .toScenario();
    }

    private static AdultExamDraft oneColour(int size, int mostSharks, int smellTurns, RandomGenerator random) {
        List<Shark> sharks = Arrays.stream(shuffled(random, cellsOfColour(size, random.nextInt(2))))
                .limit(mostSharks)
                .mapToObj(cell -> Shark.random(cell, random))
                .toList();
        return new AdultExamDraft(size, smellTurns, sharks);
    }

    private static IntStream cellsOfColour(int size, int colour) {
        return IntStream.range(0, size * size).filter(cell -> (cell / size + cell % size) % 2 == colour);
    }

    private static Scenario ending(int size, int smellTurns, int shortestRun, RandomGenerator random) {
        int sharks = between(random, 2, random.nextBoolean() ? size + 1 : size * size / 2);
        return BoardFamily.firstWanted(
                TRIES,
                () -> oneColour(size, sharks, smellTurns, random).toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT) >= shortestRun);
    }

    private static Scenario showing(AdultExamSituation situation, RandomGenerator random) {
        int size = between(random, 3, 6);
        return BoardFamily.firstWanted(
                TRIES,
                () -> oneColour(size, between(random, 2, 2 * size), between(random, 2, 3 * size), random)
                        .toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT / 5) >= SHORT_RUN
                        && AdultExamSurvey.situationsIn(board).contains(situation));
    }

    /** So many sharks around one cell, all heading for it, and up to three more elsewhere. */
    private static Scenario meeting(int crowd, RandomGenerator random) {
        int size = between(random, 3, 6);
        int others = between(random, 0, 3);
        Supplier<Scenario> boards = () -> {
            int row = between(random, 1, size - 2);
            int col = between(random, 1, size - 2);
            Map<Integer, Shark> sharks = new LinkedHashMap<>();
            for (int code : Arrays.copyOf(shuffled(random, IntStream.rangeClosed(1, 4)), crowd)) {
                Direction way = Direction.ofCode(code);
                Shark shark = Shark.random(way.opposite().neighbour(row * size + col, size), random);
                sharks.put(shark.cell(), shark.withOrder(shark.facing(), orderStartingWith(way, random)));
            }
            Arrays.stream(shuffled(random, cellsOfColour(size, (row + col + 1) % 2)))
                    .limit(others)
                    .forEach(cell -> sharks.putIfAbsent(cell, Shark.random(cell, random)));
            List<Shark> placed = List.copyOf(sharks.values());
            List<Shark> numbered = Arrays.stream(shuffled(random, IntStream.range(0, placed.size())))
                    .mapToObj(placed::get)
                    .toList();
            return new AdultExamDraft(size, between(random, 1, 5), numbered).toScenario();
        };
        return BoardFamily.firstWanted(TRIES, boards, board -> AdultExamSurvey.end(board, TURN_LIMIT) > 0);
    }

    private static int orderStartingWith(Direction way, RandomGenerator random) {
        int ordersPerWay = Orders.COUNT / 4;
        return (way.code() - 1) * ordersPerWay + random.nextInt(ordersPerWay);
    }

    /**
     * With long smells the sharks soon pace their own cells, and can meet only once the first smells run out. The end
     * then moves with k, so a board that ends anywhere near the turn is tuned to end on it.
     */
    private static Scenario endingAt(int turn, RandomGenerator random) {
        Supplier<Scenario> boards = () -> {
            int smellTurns = LONGEST_SMELL - between(random, 0, 40);
            AdultExamDraft draft = oneColour(oneOf(random, 3, 4, 4, 5), between(random, 2, 3), smellTurns, random);
            int end = AdultExamSurvey.end(draft.toScenario(), turn + 40);
            int tuned = end < smellTurns ? smellTurns : Math.min(smellTurns + turn - end, LONGEST_SMELL);
            return draft.withSmellTurns(tuned).toScenario();
        };
        return BoardFamily.firstWanted(
                TRIES_FOR_AN_EXACT_END, boards, board -> AdultExamSurvey.end(board, turn) == turn);
    }

    /** Runs that end only after smells of a hundred turns or more have run out. */
    private static Scenario longSmells(RandomGenerator random) {
        int smellTurns = oneOf(random, 100, 130, 260, between(random, 20, 900), LONGEST_SMELL);
        int shortestRun = smellTurns == LONGEST_SMELL ? SHORT_RUN : smellTurns;
        return BoardFamily.firstWanted(
                TRIES,
                () -> pacing(between(random, 3, 6), smellTurns, random).toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT) >= shortestRun);
    }

    /** The contest's largest k, on a board that would end in time if the smells were one turn shorter. */
    private static Scenario longestSmell(RandomGenerator random) {
        Scenario shorter = BoardFamily.firstWanted(
                TRIES_FOR_AN_EXACT_END,
                () -> pacing(between(random, 3, 4), LONGEST_SMELL - 1, random).toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT) == TURN_LIMIT);
        return AdultExamDraft.of(shorter).withSmellTurns(LONGEST_SMELL).toScenario();
    }

    /** Few sharks, since under long smells many hardly ever come down to one. */
    private static AdultExamDraft pacing(int size, int smellTurns, RandomGenerator random) {
        return oneColour(size, between(random, 2, 4), smellTurns, random);
    }

    /** Sharks side by side, as many as may have an empty neighbour each. */
    private static Scenario crowded(int size, RandomGenerator random) {
        int wanted = between(random, Math.max(2, size * size / 3), size * size);
        AdultExamDraft draft = new AdultExamDraft(size, oneOf(random, 1, 2, 4, 10, LONGEST_SMELL), List.of());
        for (int cell : shuffled(random, IntStream.range(0, size * size))) {
            AdultExamDraft more =
                    draft.withSharks(Stream.concat(draft.sharks().stream(), Stream.of(Shark.random(cell, random)))
                            .toList());
            if (draft.sharks().isEmpty() || (more.sharks().size() <= wanted && more.isValid())) {
                draft = more;
            }
        }
        return draft.toScenario();
    }

    /** Nearly every cell of one colour, so that the sharks' numbers pass 99 and 127. */
    private static Scenario manySharks(RandomGenerator random) {
        int size = between(random, 17, LARGEST);
        return BoardFamily.firstWanted(
                TRIES / 4,
                () -> oneColour(size, size * size / 2 - random.nextInt(size / 2), between(random, 3, 30), random)
                        .toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT / 4) >= SHORT_RUN);
    }

    private static Scenario largest(RandomGenerator random) {
        if (random.nextInt(4) == 0) {
            return crowded(LARGEST, random);
        }
        int sharks = oneOf(random, 2, 5, 30, 140, LARGEST * LARGEST / 2);
        return BoardFamily.firstWanted(
                TRIES / 4,
                () -> oneColour(LARGEST, sharks, between(random, 3, 30), random).toScenario(),
                board -> AdultExamSurvey.end(board, TURN_LIMIT) >= SHORT_RUN);
    }
}
