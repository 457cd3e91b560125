package io.sharkreplay.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.adult.AdultMutations;
import io.sharkreplay.game.baby.BabyMutations;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Measures the aim of the boards: a small slip in a solver must give a wrong answer soon, whatever the seed. */
@Tag("slow")
class MutationTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final int CASES = 600;
    private static final int SEEDS = 20;

    static Stream<Arguments> games() {
        return Stream.of(
                Arguments.of(Named.of("baby", BabyMutations.UNCHANGED), Named.of("mutations", BabyMutations.all())),
                Arguments.of(Named.of("adult", AdultMutations.UNCHANGED), Named.of("mutations", AdultMutations.all())));
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("games")
    void everyMutationGivesAWrongAnswerOnEverySeed(Solver unchanged, List<Solver> mutations) {
        Game game = CATALOG.game(unchanged.game());
        // A fault in what the mutations share would make all of them fall at once.
        assertThat(errs(unchanged, new CaseGenerator(CATALOG, game, 1)))
                .as("the unchanged solver errs")
                .isFalse();

        List<String> escapes = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            CaseGenerator generator = new CaseGenerator(CATALOG, game, seed);
            for (Solver mutation : mutations) {
                if (!errs(mutation, generator)) {
                    escapes.add(mutation.name() + ", seed " + seed);
                }
            }
        }

        assertThat(escapes).isEmpty();
    }

    private static boolean errs(Solver solver, CaseGenerator generator) {
        return generator.first(CASES).stream().anyMatch(board -> answer(solver, board, generator) != board.expected());
    }

    /** A crash or a run without an answer fails the test: it does not count as a catch. */
    private static long answer(Solver solver, TestCase board, CaseGenerator generator) {
        return generator.simulate(solver, board.scenario()).finish().answer().orElseThrow();
    }
}
