package io.sharkreplay.cli;

import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.text.DifferenceReport;
import io.sharkreplay.cli.text.Progress;
import io.sharkreplay.cli.text.RunText;
import io.sharkreplay.cli.text.Style;
import io.sharkreplay.cli.text.Table;
import io.sharkreplay.cli.text.Terminal;
import io.sharkreplay.cli.text.Window;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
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
        String headline = DifferenceReport.headline(comparison, everyEvent);
        Difference difference = comparison.difference().orElse(null);
        terminal.println(
                difference == null
                        ? terminal.style().good(headline)
                        : terminal.style().bad(headline));
        if (difference != null) {
            if (!everyEvent) {
                terminal.println(Messages.get("cli.comparedOnly", RunText.aspects(difference.compared())));
            }
            printDifference(a, difference, terminal);
            Reasons.print(Reasons.forDifference(catalogOption.load(), a, b, difference), terminal);
        }
    }

    private void printDifference(Replay a, Difference difference, Terminal terminal) throws IOException {
        DifferenceReport report = new DifferenceReport(terminal, "A", "B", window);
        boolean routesAreFree = !a.header().decisive().contains(EventType.MOVED);
        if (routesAreFree && difference.kind() != Difference.Kind.OUTCOME) {
            int turn = difference.lastSharedTurn().orElse(0);
            report.printLastAgreement(difference, a.worldAt(turn), a.eventsAt(turn));
        }
        report.printSides(difference);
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
