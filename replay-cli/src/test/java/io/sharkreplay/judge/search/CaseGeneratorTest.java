package io.sharkreplay.judge.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseGeneratorTest {
    private static final int CASES = 300;
    private static final Map<String, CaseGenerator> SHARED_GENERATORS = new HashMap<>();

    private static CaseGenerator generator(String game, long seed) {
        return new CaseGenerator(Samples.CATALOG, Samples.CATALOG.game(game), seed);
    }

    static Stream<Solver> mistakes() {
        return Samples.CATALOG.games().stream()
                .flatMap(game -> game.solvers().stream())
                .filter(Solver::isKnownMistake);
    }

    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult"})
    void everyCaseAndEveryReductionIsAValidContestInput(String game) {
        CaseGenerator generator = generator(game, 1);
        List<Scenario> boards = new ArrayList<>();
        generator.first(CASES).forEach(testCase -> boards.add(testCase.scenario()));
        generator
                .first(20)
                .forEach(testCase -> boards.addAll(generator.examiner().reductions(testCase.scenario())));

        for (Scenario board : boards) {
            assertThat(Samples.parse(generator.game(), generator.game().format(board)))
                    .isEqualTo(board);
            assertThat(board.board().size()).isBetween(2, 20);
            assertThat(Arrays.stream(board.rules()).max().orElse(0)).isLessThanOrEqualTo(1000);
        }
    }

    @ParameterizedTest
    @CsvSource({"baby, 1", "baby, 2", "adult, 1", "adult, 2", "fishing, 1", "fishing, 2"})
    void everySituationComesUp(String game, long seed) {
        CaseGenerator generator = generator(game, seed);
        Set<Situation> met = new HashSet<>();
        generator
                .first(CASES)
                .forEach(testCase -> met.addAll(generator.examiner().situationsIn(testCase.scenario())));

        assertThat(met).containsExactlyInAnyOrderElementsOf(generator.examiner().situations());
    }

    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult"})
    void aCaseDependsOnlyOnItsNumberAndTheSeed(String game) {
        assertThat(generator(game, 7).get(40))
                .isEqualTo(List.copyOf(generator(game, 7).first(41)).get(40));
        assertThat(generator(game, 7).first(10)).isNotEqualTo(generator(game, 8).first(10));
    }

    @Test
    void mostAdultCasesEnd() {
        assertThat(generator("adult", 3).first(CASES).stream().filter(testCase -> testCase.expected() < 0))
                .hasSizeBetween(CASES / 50, CASES / 6);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void everyKnownMistakeIsCaughtAndShrinksToASmallBoard(Solver mistake) throws IOException {
        CaseGenerator generator = SHARED_GENERATORS.computeIfAbsent(mistake.game(), game -> generator(game, 5));
        Predicate<TestCase> fails = testCase -> !generator
                .simulate(mistake, testCase.scenario())
                .finish()
                .wholeAnswer()
                .equals(Optional.of(testCase.answer()));
        TestCase first = generator.first(CASES).stream()
                .sorted(TestCase.SIMPLER_FIRST)
                .filter(fails)
                .findFirst()
                .orElseThrow();

        TestCase small = Shrinker.shrink(
                generator,
                first,
                boards -> boards.stream()
                        .filter(fails)
                        .findFirst()
                        .map(boards::indexOf)
                        .orElse(-1),
                Shrinker.Effort.ON_PROGRAM,
                Deadline.NEVER);

        assertThat(small).matches(fails);
        // Size 10 takes 44 meals, and those need 7 by 7 cells.
        assertThat(small.size()).isLessThanOrEqualTo(mistake.name().equals("eats-own-marker") ? 7 : 4);
        assertThat(generator.examiner().ruleBrokenBy(mistake)).isPresent();
    }

    @Test
    void editsAloneTakeAFullBoardDownToTheOneFishThatMatters() throws IOException {
        CaseGenerator generator = generator("baby", 1);
        TestCase full = generator.solve(generator.game().generate(4, BoardShape.ANY.withSize(20)));
        Predicate<TestCase> hasAFive = testCase -> IntStream.range(0, testCase.size() * testCase.size())
                .anyMatch(cell -> testCase.scenario().board().fishAt(cell) == 5);

        TestCase small = Shrinker.shrink(
                generator,
                full,
                boards -> boards.stream()
                        .filter(hasAFive)
                        .findFirst()
                        .map(boards::indexOf)
                        .orElse(-1),
                Shrinker.Effort.ON_PROGRAM.editsOnly(),
                Deadline.NEVER);

        assertThat(small.scenario().board().fish()).containsExactlyInAnyOrder(0, 0, 0, 5);
    }
}
