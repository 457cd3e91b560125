package io.sharkreplay.judge.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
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

    @Tag("exhaustive")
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
        // Nor by the last moves in a game with a score, which a program may leave out.
        int turns = generator.game().facts().events().contains(EventType.SCORED) ? truth.size() - 1 : Integer.MAX_VALUE;
        assertThat(observe(generator, wrong, board).steps(generator.turnLimit()))
                .filteredOn(step -> step.turn() > 0 && step.turn() <= turns)
                .usingRecursiveFieldByFieldElementComparatorOnFields("turn", "cells")
                .isEqualTo(truth.stream().limit(turns).toList());
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({
        "baby_restart.py, baby/past-size-nine",
        "baby_nine.c, baby/past-size-nine",
        "BabyStatics.java, baby/walled-off",
        "adult_filter.js, adult/ends-at-1000",
        "adult_buckets.cpp, adult/never-ends",
        "fishing_cells.py, fishing/whole-laps",
        "fishing_flags.py, fishing/no-sharks",
        "fishing_vector.cpp, fishing/three-meet"
    })
    void aCorrectProgramHasNoWrongTurn(String name, String sample) throws Exception {
        CaseGenerator generator = generatorFor(name);
        Scenario board = Samples.scenario(sample);

        Timeline seen =
                observe(generator, STYLES.resolve(name), board).play(generator.turnLimit(), generator.reference());

        assertThat(Differ.compare(Samples.CATALOG.simulate(board), seen).difference())
                .isEmpty();
    }

    /** The second program's grid of smells lacks the shark, and only its list has it. */
    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({
        "adult_stamps.py, p[0] < n => p[0] <= n, 1 0/0 2/1 4/1 3 4 2/1 2 3 4/1 2 3 4/1 2 3 4, 2 4 1 3",
        "adult_linked.c, pos - n => pos + n ;; calloc(n * n => calloc(2000 * n, 0 1/2 0/4 1/1 2 3 4/1 2 3 4/1 2 3 4/3 1 4 2, 1 2 3 4"
    })
    void aSharkThatLeavesTheBoardIsNotTakenForOneThatWasEvicted(String name, String edits, String start, String end)
            throws IOException {
        String board = "2 2 1/" + start + "/1 2 3 4".repeat(3) + "/" + end;

        assertThat(Edited.check(Edited.program(name, edits, folder), board).out())
                .contains("The turn is not known", "off the board");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "fishing_flags.py # setdefault((shark[1] => setdefault((shark[2] # 2 2 2/2 2 0 1 2/1 2 0 1 1",
                "fishing_vector.cpp # b.r && a.c => b.r || a.c # 2 2 2/1 2 1 1 2/2 2 1 4 1"
            })
    void theStateBeforeAWrongFightIsNotTakenForTheEndOfTheTurn(String name, String edits, String board)
            throws IOException {
        assertThat(Edited.turnAndRules(Edited.failure(Edited.program(name, edits, folder), board)))
                .isEqualTo("null");
    }

    @Test
    void theLastSearchIsNotTakenForAMeal() throws IOException {
        Path program = Edited.program("baby_rings.py", "meals == body => meals > body", folder);

        assertThat(Edited.turnAndRules(Edited.failure(program, "2/9 2/1 1"))).isEqualTo("3 end");
    }

    @Test
    void aListThatDropsItsLosersLateIsNotTakenForAWrongFight() throws Exception {

        // The losers of a fight are told by the grid, which is one of two by turns and so cannot be read.
        Path file = Files.writeString(folder.resolve("late.py"), """
    R, C, M = map(int, input().split())
    sharks = [list(map(int, input().split())) for _ in range(M)]
    seas = [{(r, c): z for r, c, s, d, z in sharks}, {}]
    score = 0
    for col in range(1, C + 1):
        sea, after = seas[1 - col % 2], seas[col % 2]
        score += sea.pop(min((at for at in sea if at[1] == col), default=None), 0)
        swum = []
        for r, c, s, d, z in sharks:
            if sea.get((r, c)) == z:
                for _ in range(s):
                    d = {(1, 1): 2, (2, R): 1, (3, C): 4, (4, 1): 3}.get((d, r if d < 3 else c), d)
                    r, c = r + (d == 2) - (d == 1), c + (d == 3) - (d == 4)
                swum.append([r, c, s, d, z])
                after[r, c] = max(after.get((r, c), 0), z)
        sharks = swum
        sea.clear()
    print(score)
    """);
        CaseGenerator generator = generatorFor("fishing");
        Scenario board = Samples.scenario("fishing/three-meet");

        Optional<Trace> seen = look(generator, file, board).trace();

        assertThat(seen.isEmpty()
                        || Differ.compare(
                                        Samples.CATALOG.simulate(board),
                                        seen.get().play(generator.turnLimit(), generator.reference()))
                                .difference()
                                .isEmpty())
                .isTrue();
    }

    private static CaseGenerator generatorFor(String name) {
        return new CaseGenerator(
                Samples.CATALOG,
                Samples.CATALOG.game(name.replaceFirst("(?<=.)[_A-Z].*", "").toLowerCase(Locale.ROOT)),
                1);
    }

    private static Trace observe(CaseGenerator generator, Path file, Scenario board) throws Exception {
        Observation seen = look(generator, file, board);
        assertThat(seen.obstacle()).isEmpty();
        return seen.trace().orElseThrow();
    }

    private static Observation look(CaseGenerator generator, Path file, Scenario board) throws Exception {
        Tools.requireToWatch(file.toString());
        try (Workspace workspace = new Workspace()) {
            Solution solution = Solution.of(file);
            return new ProgramObserver(generator, Program.build(solution, workspace), solution, TraceSettings.NONE)
                    .observe(board, AMPLE);
        }
    }
}
