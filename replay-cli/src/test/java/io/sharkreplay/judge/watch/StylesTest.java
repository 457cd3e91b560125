package io.sharkreplay.judge.watch;

import io.sharkreplay.internal.exam.SolverSteps;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs of samples/styles. Each has an edit that makes it play like a known mistake, whose solver is the truth. */
@Tag("slow")
class StylesTest {
    private static final Path STYLES = Samples.ROOT.resolve("samples/styles");
    private static final Duration AMPLE = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    static Stream<Arguments> mistakes() throws IOException {
        return Files.readAllLines(STYLES.resolve("mistakes.csv")).stream()
                .skip(1)
                .map(line -> Arguments.of((Object[]) line.split("\\|", -1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void aWrongProgramIsReadTurnByTurn(String name, String from, String to, String solver) throws Exception {
        CaseGenerator generator = generatorFor(name);
        Solver mistake = Samples.CATALOG.solver(generator.game(), solver);
        Scenario board = generator.first(600).stream()
                .filter(one -> one.size() > 5 || solver.equals("rejects-1000"))
                .filter(one -> generator
                                .simulate(mistake, one.scenario())
                                .finish()
                                .answer()
                                .orElseThrow()
                        != one.expected())
                .findFirst()
                .orElseThrow()
                .scenario();
        Path wrong = Files.writeString(
                folder.resolve(name), Files.readString(STYLES.resolve(name)).replace(from, to));

        List<ObservedStep> truth = SolverSteps.of(
                        generator.simulate(mistake, board), generator.game().facts())
                .orElseThrow();

        // Not by its smells: programs with one mistake lay and count those at different moments of a turn.
        assertThat(observe(generator, wrong, board).steps(generator.turnLimit()))
                .filteredOn(step -> step.turn() > 0)
                .usingRecursiveFieldByFieldElementComparatorOnFields("turn", "cells")
                .isEqualTo(truth);
    }

    @ParameterizedTest
    @CsvSource({
        "baby_restart.py, baby/past-size-nine",
        "baby_nine.c, baby/past-size-nine",
        "BabyStatics.java, baby/walled-off",
        "adult_filter.js, adult/ends-at-1000",
        "adult_buckets.cpp, adult/never-ends"
    })
    void aCorrectProgramHasNoWrongTurn(String name, String sample) throws Exception {
        CaseGenerator generator = generatorFor(name);
        Scenario board = Samples.scenario(sample);

        Timeline seen =
                observe(generator, STYLES.resolve(name), board).play(generator.turnLimit(), generator.reference());

        assertThat(Differ.compare(Samples.CATALOG.simulate(board), seen).difference())
                .isEmpty();
    }

    private static CaseGenerator generatorFor(String name) {
        return new CaseGenerator(
                Samples.CATALOG, Samples.CATALOG.game(name.matches("(?i)baby.*") ? "baby" : "adult"), 1);
    }

    private static Trace observe(CaseGenerator generator, Path file, Scenario board) throws Exception {
        Tools.requireToWatch(file.toString());
        try (Workspace workspace = new Workspace()) {
            Solution solution = Solution.of(file);
            Observation seen = new ProgramObserver(
                            generator, Program.build(solution, workspace), solution, TraceSettings.NONE)
                    .observe(board, AMPLE);
            assertThat(seen.obstacle()).isEmpty();
            return seen.trace().orElseThrow();
        }
    }
}
