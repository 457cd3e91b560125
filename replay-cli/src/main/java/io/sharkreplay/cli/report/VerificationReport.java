package io.sharkreplay.cli.report;

import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.Verification;
import io.sharkreplay.replay.Verification.Check;
import io.sharkreplay.replay.Verification.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What {@code verify} says of one file. It keeps nothing of the replay itself, which may be large.
 *
 * @param solver the solver of the fresh run, in words
 * @param traced whether the file was made from a program's trace
 * @param otherVersions the versions of the recorded solver that are at hand, as {@code --solver} takes them
 * @param forkedAt the turn from which the fresh run started, in a fork
 * @param wrongSteps what {@code --each-turn} found; null without it, and in a damaged file
 */
public record VerificationReport(
        Path file,
        GameFacts facts,
        String solver,
        int turns,
        boolean stopped,
        boolean traced,
        List<String> otherVersions,
        OptionalInt forkedAt,
        Verification result,
        @Nullable WrongSteps wrongSteps) {
    public static VerificationReport of(
            Path file, Replay replay, Catalog catalog, @Nullable String otherSolver, Verification result)
            throws IOException {
        return new VerificationReport(
                file,
                catalog.facts(replay.header()),
                otherSolver == null ? RunText.solver(replay.header()) : otherSolver,
                replay.lastTurn(),
                result.passed().contains(Check.COMPLETE) && replay.outcome().ending() == Ending.STOPPED,
                !replay.header().observed().contains(Aspect.EVENTS)
                        && replay.header().forkedAt().isEmpty(),
                otherVersions(replay.header(), catalog),
                replay.header().forkedAt(),
                result,
                null);
    }

    /** This report, of a run that was checked step by step. */
    public VerificationReport with(WrongSteps steps) {
        return new VerificationReport(
                file, facts, solver, turns, stopped, traced, otherVersions, OptionalInt.empty(), result, steps);
    }

    private static List<String> otherVersions(RunHeader header, Catalog catalog) {
        return catalog.findGame(header.scenario().game()).stream()
                .flatMap(game -> catalog.solvers(game).stream())
                .filter(solver -> solver.name().equals(header.solver()))
                .map(solver -> solver.name() + "@" + solver.version())
                .toList();
    }

    /** What to do about a solver that is missing. */
    public Optional<String> advice() {
        if (result.verdict() != Verification.Verdict.SOLVER_MISSING) {
            return Optional.empty();
        }
        if (traced || otherVersions.isEmpty()) {
            return Optional.of(Messages.get(traced ? "cli.tracedNotRun" : "cli.solverMissing", solver));
        }
        return Optional.of(Messages.get("suite.otherVersion", solver, otherVersions.get(otherVersions.size() - 1)));
    }

    /** Prints the report, and gives the exit code. Among many files, one that does not fail gets a single line. */
    public int print(boolean json, boolean amongMany, Terminal terminal) throws IOException {
        if (json) {
            printJson(file, result.verdict().name(), result, wrongSteps, terminal);
        } else if (amongMany && result.verdict() != Verification.Verdict.FAILED) {
            printLine(terminal);
        } else {
            printText(terminal);
        }
        return switch (result.verdict()) {
            case VERIFIED -> ExitCode.FINE;
            case FAILED -> ExitCode.DIFFERENT;
            case SOLVER_MISSING -> ExitCode.BAD_INPUT;
        };
    }

    public static int printUnreadable(Path file, boolean json, Terminal terminal) throws IOException {
        if (json) {
            printJson(file, "UNREADABLE", new Verification(List.of(), List.of()), null, terminal);
        }
        return ExitCode.BAD_INPUT;
    }

    private void printLine(Terminal terminal) {
        String verdict = result.verdict() == Verification.Verdict.VERIFIED
                ? terminal.style().good(Messages.get("suite.verified"))
                : Messages.get("cli.partlyVerified");
        terminal.println(Style.printable(file.toString()) + ": " + verdict + " "
                + Messages.get(stopped ? "suite.stoppedRun" : "suite.run", Style.printable(solver), turns));
    }

    private void printText(Terminal terminal) {
        Style style = terminal.style();
        String name = Style.printable(file.toString()) + ": ";
        switch (result.verdict()) {
            case VERIFIED -> terminal.println(name + style.good(Messages.get("cli.verified")) + " " + agreement());
            case SOLVER_MISSING -> {
                terminal.println(name + Messages.get("cli.partlyVerified"));
                printPassed(terminal);
                terminal.error(name + advice().orElseThrow());
            }
            case FAILED -> {
                terminal.println(name
                        + style.bad(Messages.get(
                                "cli.failedAt", result.failures().get(0).turn())));
                printPassed(terminal);
                result.failures()
                        .forEach(failure -> terminal.println("  " + style.bad(Messages.get("cli.checkFailed")) + " "
                                + Style.printable(failure.reason())));
                if (wrongSteps != null) {
                    wrongSteps.print(terminal);
                }
                differenceOf(result)
                        .ifPresent(
                                new DifferenceReport(
                                        terminal,
                                        facts,
                                        Messages.get("cli.theFile"),
                                        Messages.get("cli.freshRun"),
                                        null)::printSides);
            }
        }
    }

    private String agreement() {
        return forkedAt.isPresent()
                ? Messages.get("cli.verifiedFork", forkedAt.getAsInt(), turns, solver)
                : Messages.get(stopped ? "cli.verifiedStopped" : "cli.verifiedWhole", turns, solver);
    }

    private void printPassed(Terminal terminal) {
        for (Check check : result.passed()) {
            terminal.println("  " + terminal.style().good(Messages.get("cli.checkPassed")) + " "
                    + Messages.get("cli.check." + check));
        }
    }

    private static void printJson(
            Path file, String verdict, Verification result, @Nullable WrongSteps steps, Terminal terminal)
            throws IOException {
        List<Failure> failures = result.failures();
        try (Json out = new Json(terminal)) {
            out.begin()
                    .put("file", file.toString())
                    .put("verdict", verdict)
                    .putStrings(
                            "passed", result.passed().stream().map(Check::name).toList())
                    .putStrings(
                            "failed",
                            failures.stream()
                                    .map(failure -> failure.check().name())
                                    .toList())
                    .put(
                            "firstTurn",
                            failures.isEmpty()
                                    ? OptionalInt.empty()
                                    : OptionalInt.of(failures.get(0).turn()));
            DifferenceJson.writeEvents(differenceOf(result), "onlyInFile", "onlyInFreshRun", out);
            if (steps != null) {
                steps.write(out);
            }
            out.end();
        }
    }

    private static Optional<Difference> differenceOf(Verification result) {
        return result.failures().stream()
                .flatMap(failure -> failure.difference().stream())
                .findFirst();
    }
}
