package io.sharkreplay.internal.judge.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.Situation;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseBookTest {
    private static final int CASES = 300;
    private static final Map<String, CaseBook> SHARED_BOOKS = new HashMap<>();

    private static CaseBook book(String game, long seed) {
        return new CaseBook(Samples.CATALOG, Samples.CATALOG.game(game), seed);
    }

    static Stream<Solver> mistakes() {
        return Samples.CATALOG.games().stream()
                .flatMap(game -> game.solvers().stream())
                .filter(Solver::isKnownMistake);
    }

    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult"})
    void everyCaseAndEveryReductionIsAValidContestInput(String game) {
        CaseBook book = book(game, 1);
        List<Scenario> boards = new ArrayList<>();
        book.first(CASES).forEach(exercise -> boards.add(exercise.scenario()));
        book.first(20).forEach(exercise -> boards.addAll(book.examiner().reductions(exercise.scenario())));

        for (Scenario board : boards) {
            assertThat(Samples.parse(book.game().format(board))).isEqualTo(board);
            assertThat(board.board().size()).isBetween(2, 20);
            assertThat(Arrays.stream(board.rules()).max().orElse(0)).isLessThanOrEqualTo(1000);
        }
    }

    @ParameterizedTest
    @CsvSource({"baby, 1", "baby, 2", "adult, 1", "adult, 2"})
    void everySituationComesUp(String game, long seed) {
        CaseBook book = book(game, seed);
        Set<Situation> met = new HashSet<>();
        book.first(CASES).forEach(exercise -> met.addAll(book.examiner().situationsIn(exercise.scenario())));

        assertThat(met).containsExactlyInAnyOrderElementsOf(book.examiner().situations());
    }

    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult"})
    void aCaseDependsOnlyOnItsNumberAndTheSeed(String game) {
        assertThat(book(game, 7).get(40))
                .isEqualTo(List.copyOf(book(game, 7).first(41)).get(40));
        assertThat(book(game, 7).first(10)).isNotEqualTo(book(game, 8).first(10));
    }

    @Test
    void mostAdultCasesEnd() {
        assertThat(book("adult", 3).first(CASES).stream().filter(exercise -> exercise.expected() < 0))
                .hasSizeBetween(CASES / 50, CASES / 6);
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void everyKnownMistakeIsCaughtAndShrinksToASmallBoard(Solver mistake) throws IOException {
        CaseBook book = SHARED_BOOKS.computeIfAbsent(mistake.game(), game -> book(game, 5));
        Predicate<Exercise> fails = exercise -> !book.simulate(mistake, exercise.scenario())
                .finish()
                .answer()
                .equals(OptionalLong.of(exercise.expected()));
        Exercise first = book.first(CASES).stream()
                .sorted(Exercise.SIMPLER_FIRST)
                .filter(fails)
                .findFirst()
                .orElseThrow();

        Exercise small = Shrinker.shrink(
                book,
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
        assertThat(book.examiner().ruleBrokenBy(mistake)).isPresent();
    }

    @Test
    void editsAloneTakeAFullBoardDownToTheOneFishThatMatters() throws IOException {
        CaseBook book = book("baby", 1);
        Exercise full = book.solve(book.game().generate(4, BoardShape.ANY.withSize(20)));
        Predicate<Exercise> hasAFive = exercise -> IntStream.range(0, exercise.size() * exercise.size())
                .anyMatch(cell -> exercise.scenario().board().fishAt(cell) == 5);

        Exercise small = Shrinker.shrink(
                book,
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
