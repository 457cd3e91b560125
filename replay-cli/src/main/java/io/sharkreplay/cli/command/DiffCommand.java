package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.DifferenceReport;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark diff}: where two runs of one board part. */
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", descriptionKey = "replay")
    Path fileA;

    @Parameters(index = "1", paramLabel = "B", descriptionKey = "otherReplay")
    Path fileB;

    @Option(names = "--strict")
    boolean strict;

    @Option(names = "--window", paramLabel = "ROW,COL,HEIGHT,WIDTH")
    @Nullable
    Window window;

    @Mixin
    CatalogOption catalogOption;

    @Override
    int run(Terminal terminal) throws IOException {
        try (Replay a = ReplayFiles.open(fileA, terminal);
                Replay b = ReplayFiles.open(fileB, terminal)) {
            if (!a.header().scenario().equals(b.header().scenario())) {
                throw new UsageException("cli.differentBoards", fileA, fileB);
            }
            Cursor runA = a.cursor();
            Cursor runB = b.cursor();
            double turns = a.lastTurn() + b.lastTurn() + 1.0;
            Comparison comparison = Progress.during(
                    terminal,
                    Progress.ofFraction(
                            () -> (runA.world().turn() + runB.world().turn()) / turns),
                    () -> Differ.compare(runA, runB));
            if (json) {
                printJson(comparison, terminal);
            } else {
                printText(a, b, comparison, terminal);
            }
            boolean same = comparison.verdict() == Verdict.IDENTICAL
                    || (comparison.verdict() == Verdict.EQUIVALENT && !strict);
            return same ? ExitCode.FINE : ExitCode.DIFFERENT;
        }
    }

    private void printText(Replay a, Replay b, Comparison comparison, Terminal terminal) throws IOException {
        new Table()
                .row(describe("A", fileA, a))
                .row(describe("B", fileB, b))
                .lines()
                .forEach(terminal::println);
        terminal.println("");
        boolean everyEvent = a.header().observed().contains(Aspect.EVENTS)
                && b.header().observed().contains(Aspect.EVENTS);
        Catalog catalog = catalogOption.load();
        GameFacts facts = catalog.facts(a.header());
        String headline = DifferenceReport.headline(comparison, everyEvent, facts);
        Difference difference = comparison.difference().orElse(null);
        terminal.println(
                difference == null
                        ? terminal.style().good(headline)
                        : terminal.style().bad(headline));
        if (difference != null) {
            if (!everyEvent) {
                terminal.println(Messages.get("cli.comparedOnly", RunText.aspects(difference.compared())));
            }
            DifferenceReport report = new DifferenceReport(terminal, facts, "A", "B", window);
            if (facts.step() == GameFacts.Step.MEAL && difference.kind() != Difference.Kind.OUTCOME) {
                report.printLastAgreement(difference, a);
            }
            report.printSides(difference);
            Reasons.print(Reasons.forDifference(catalog, a, b, difference), terminal);
        }
    }

    private static String[] describe(String label, Path file, Replay replay) throws IOException {
        return new String[] {
            label,
            Style.printable(file.toString()),
            RunText.solver(replay.header()),
            Messages.get("cli.turnCount", replay.lastTurn()),
            Messages.get("cli.answerIs", RunText.outcome(replay.outcome()))
        };
    }

    private static void printJson(Comparison comparison, Terminal terminal) throws IOException {
        try (Json out = new Json(terminal)) {
            out.begin().put("verdict", comparison.verdict().name().toLowerCase(Locale.ROOT));
            DifferenceJson.writePlace(comparison.difference(), out);
            DifferenceJson.writeEvents(comparison.difference(), "onlyInA", "onlyInB", out);
            out.beginArray("answers")
                    .add(comparison.outcomeA().answer())
                    .add(comparison.outcomeB().answer())
                    .endArray();
            out.putStrings(
                    "endings",
                    List.of(
                            comparison.outcomeA().ending().name(),
                            comparison.outcomeB().ending().name()));
            out.end();
        }
    }
}
