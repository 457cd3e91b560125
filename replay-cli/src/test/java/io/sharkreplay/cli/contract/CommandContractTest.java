package io.sharkreplay.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.sharkreplay.cli.Jars;
import io.sharkreplay.cli.command.Commands;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Crosses every command with every game, the sample plug-in's included. None of them is listed here. */
@Tag("slow")
class CommandContractTest {
    private static final Map<String, CaseGenerator> CASES = new HashMap<>();
    private static final Map<String, Subject> SUBJECTS = new HashMap<>();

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

    @AfterAll
    static void freeTheHeap() {
        CASES.clear();
        SUBJECTS.clear();
    }

    @TestFactory
    Stream<DynamicTest> theCommandsAgreeOnEveryGameAndKnownMistake() {
        return solvers()
                .map(solver -> dynamicTest(nameOf(solver), () -> new Agreement(subjectOf(solver)).assertHolds()));
    }

    @TestFactory
    Stream<DynamicTest> everyFormOfEveryCommandWorksOnEveryGame() {
        return sweep(true);
    }

    @Tag("exhaustive")
    @TestFactory
    Stream<DynamicTest> everyCommandWorksOnEveryKnownMistake() {
        return sweep(false);
    }

    /** A command without parameters has nothing to do with games. */
    private static Stream<DynamicTest> sweep(boolean quick) {
        List<CommandSpec> commands = Commands.described().getSubcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> !command.positionalParameters().isEmpty())
                .toList();
        return solvers()
                .flatMap(solver -> commands.stream()
                        .filter(command -> isQuick(command, solver) == quick)
                        .map(command -> dynamicTest(
                                command.name() + " " + nameOf(solver), () -> assertWorks(command, solver))));
    }

    /** The diagnosis of a wrong program takes seconds, so the quick sweep runs only correct programs. */
    private static boolean isQuick(CommandSpec command, Solver solver) {
        return CommandSweep.runsPrograms(command) ? !solver.isKnownMistake() : isFirstMistake(solver);
    }

    private static void assertWorks(CommandSpec command, Solver solver) throws IOException {
        CommandSweep sweep = new CommandSweep(command, subjectOf(solver));
        if (CommandSweep.runsPrograms(command) && !isFirstMistake(solver)) {
            sweep.assertJson();
        } else {
            sweep.assertEveryForm();
        }
    }

    private static Stream<Solver> solvers() {
        return catalog.games().stream()
                .flatMap(game -> catalog.solvers(game).stream())
                .filter(solver -> solver.isKnownMistake() || solver.name().equals(Solver.REFERENCE));
    }

    /** In a game without known mistakes, the reference takes this place. */
    private static boolean isFirstMistake(Solver solver) {
        return catalog.solvers(catalog.game(solver.game())).stream()
                .filter(Solver::isKnownMistake)
                .map(Solver::name)
                .findFirst()
                .orElse(Solver.REFERENCE)
                .equals(solver.name());
    }

    private static Subject subjectOf(Solver solver) throws IOException {
        Subject subject = SUBJECTS.get(nameOf(solver));
        if (subject == null) {
            CaseGenerator cases =
                    CASES.computeIfAbsent(solver.game(), id -> new CaseGenerator(catalog, catalog.game(id), 1));
            subject = new Subject(cases, solver, plugin, folder);
            SUBJECTS.put(nameOf(solver), subject);
        }
        return subject;
    }

    private static String nameOf(Solver solver) {
        return solver.game() + " " + solver.name();
    }
}
