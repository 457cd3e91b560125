package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.ComparisonReport;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Comparison.Verdict;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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
    CatalogOption catalogOption = new CatalogOption();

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
                new ComparisonReport(terminal, catalogOption.load(), window).print(fileA, a, fileB, b, comparison);
            }
            boolean same = comparison.verdict() == Verdict.IDENTICAL
                    || (comparison.verdict() == Verdict.EQUIVALENT && !strict);
            return same ? ExitCode.FINE : ExitCode.DIFFERENT;
        }
    }

    private static @Nullable String answerText(Outcome outcome) {
        return outcome.wholeAnswer().map(Answer::text).orElse(null);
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
                    "answerTexts", Arrays.asList(answerText(comparison.outcomeA()), answerText(comparison.outcomeB())));
            out.putStrings(
                    "endings",
                    List.of(
                            comparison.outcomeA().ending().name(),
                            comparison.outcomeB().ending().name()));
            out.end();
        }
    }
}
