package io.sharkreplay.game.fishing;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.internal.exam.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Measures the aim of the boards, and whether a slip is put down to the rule that it breaks. */
@Tag("slow")
class FishingMutationTest {
    private static final int CASES = 600;
    private static final List<CaseGenerator> SEEDS = IntStream.rangeClosed(1, 5)
            .mapToObj(seed -> new CaseGenerator(Catalog.standard(), new FishingKing(), seed))
            .toList();

    static Stream<Arguments> mutations() {
        return Stream.of(
                        breaking("catch", FishingMutations.ofTheCatch()),
                        breaking("swim", FishingMutations.ofTheSwim()),
                        breaking("fight", FishingMutations.ofTheFight()))
                .flatMap(some -> some);
    }

    static Stream<Arguments> knownMistakes() {
        Map<String, String> rules = Map.of("lap-too-long", "swim", "sides-swapped", "swim");
        return FishingMistakes.ALL.stream()
                .map(mistake ->
                        Arguments.of(Named.of(mistake.name(), mistake), rules.getOrDefault(mistake.name(), "fight")));
    }

    /** A fault in what the mutations share would make all of them fall at once. */
    @Test
    void theUnchangedSolverIsRight() {
        assertThat(firstFailing(FishingMutations.UNCHANGED, SEEDS.get(0))).isEmpty();
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{0}")
    @MethodSource({"mutations", "knownMistakes"})
    void aSlipFallsOnEverySeedAndBreaksItsRule(Solver slip, String rule) {
        for (CaseGenerator generator : SEEDS) {
            Scenario board = firstFailing(slip, generator).orElseThrow(() -> new AssertionError("no board exposes it"));
            List<ObservedStep> steps = SolverSteps.of(
                            generator.simulate(slip, board), generator.game().facts())
                    .orElseThrow();

            assertThat(FishingExamRules.firstBroken(board, steps))
                    .as(generator.game().format(board))
                    .map(BrokenRule::id)
                    .contains(rule)
                    .hasSizeLessThan(3);
        }
    }

    private static Stream<Arguments> breaking(String rule, List<Solver> mutations) {
        return mutations.stream().map(mutation -> Arguments.of(Named.of(mutation.name(), mutation), rule));
    }

    private static Optional<Scenario> firstFailing(Solver solver, CaseGenerator generator) {
        return generator.first(CASES).stream()
                .filter(board -> generator
                                .simulate(solver, board.scenario())
                                .finish()
                                .answer()
                                .orElseThrow()
                        != board.expected())
                .map(TestCase::scenario)
                .findFirst();
    }
}
