package io.sharkreplay.game.teen;

import static io.sharkreplay.exam.RandomChoices.oneOf;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.game.Scenario;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boards on which mistakes show, and the edits that make one simpler. All have the same size and the same fish. */
final class TeenExamBoards {
    static final List<BoardFamily> ALL = List.of(
            new BoardFamily("lively", 8, random -> TeenDraft.lively(random).toScenario()),
            new BoardFamily(
                    "over at once",
                    1,
                    random -> TeenDraft.random(random)
                            .withFacing(0, oneOf(random, 1, 2, 3, 4, 8))
                            .toScenario()),
            new BoardFamily("across a gap", 3, random -> showing(TeenExamSituation.CROSSES_A_GAP, random)),
            new BoardFamily("far meal", 2, random -> showing(TeenExamSituation.THREE_CELLS_AWAY, random)),
            new BoardFamily("smaller is better", 2, random -> showing(TeenExamSituation.LEAVES_A_HIGHER_FISH, random)),
            new BoardFamily("long line", 2, random -> showing(TeenExamSituation.EIGHT_MEALS, random)));

    private static final int TRIES = 100;

    private TeenExamBoards() {}

    private static Scenario showing(TeenExamSituation situation, RandomGenerator random) {
        return BoardFamily.firstWanted(
                TRIES,
                () -> TeenDraft.lively(random).toScenario(),
                board -> TeenExamSituation.in(board).contains(situation));
    }

    /** Each fish faces up, or gets the number that its cell has in reading order. */
    static List<Scenario> reductions(Scenario scenario) {
        TeenDraft draft = TeenDraft.of(scenario.board());
        return IntStream.range(0, TeenShark.FISH)
                .boxed()
                .flatMap(cell -> Stream.of(
                        draft.withFacing(cell, 1),
                        draft.withSwapped(cell, scenario.board().fishCell(cell + 1))))
                .map(TeenDraft::toScenario)
                .toList();
    }
}
