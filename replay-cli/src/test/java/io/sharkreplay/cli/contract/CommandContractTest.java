package io.sharkreplay.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.sharkreplay.cli.Jars;
import io.sharkreplay.cli.command.Commands;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Crosses every command with every game, the sample plug-in's included. None of them is listed here. */
@Tag("slow")
class CommandContractTest {
    private static final Map<String, CaseGenerator> CASES = new HashMap<>();

    @TempDir
    static Path folder;

    private static Path plugin;
    private static Catalog catalog;

    @BeforeAll
    static void loadThePlugin() throws IOException {
        plugin = Jars.library(folder.resolve("library"));
        catalog = CatalogOption.plus(Samples.CATALOG, plugin);
        assertThat(catalog.games()).hasSizeGreaterThan(Samples.CATALOG.games().size());
    }

    @TestFactory
    Stream<DynamicTest> theCommandsAgreeOnEveryGameAndKnownMistake() {
        return solvers(game -> Stream.concat(reference(game), mistakes(game)))
                .map(solver -> dynamicTest(nameOf(solver), () -> new Agreement(subjectOf(solver)).assertHolds()));
    }

    @TestFactory
    Stream<DynamicTest> everyFormOfEveryCommandWorksOnEveryGame() {
        return solvers(game -> Stream.concat(mistakes(game), reference(game)).limit(1))
                .flatMap(CommandContractTest::sweep);
    }

    @Tag("exhaustive")
    @TestFactory
    Stream<DynamicTest> everyFormOfEveryCommandWorksOnTheOtherSolvers() {
        return solvers(game -> Stream.concat(mistakes(game), reference(game)).skip(1))
                .flatMap(CommandContractTest::sweep);
    }

    /** A command without parameters has nothing to do with games. */
    private static Stream<DynamicTest> sweep(Solver solver) {
        Subject subject = subjectOf(solver);
        return Commands.described().getSubcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> !command.positionalParameters().isEmpty())
                .map(command -> dynamicTest(
                        command.name() + " " + nameOf(solver), new CommandSweep(command, subject)::assertHolds));
    }

    private static Stream<Solver> solvers(Function<Game, Stream<Solver>> ofGame) {
        return catalog.games().stream().flatMap(ofGame);
    }

    private static Stream<Solver> reference(Game game) {
        return Stream.of(catalog.solver(game, Solver.REFERENCE));
    }

    private static Stream<Solver> mistakes(Game game) {
        return catalog.solvers(game).stream().filter(Solver::isKnownMistake);
    }

    private static Subject subjectOf(Solver solver) {
        CaseGenerator cases =
                CASES.computeIfAbsent(solver.game(), id -> new CaseGenerator(catalog, catalog.game(id), 1));
        try {
            return new Subject(cases, solver, plugin, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String nameOf(Solver solver) {
        return solver.game() + " " + solver.name();
    }
}
