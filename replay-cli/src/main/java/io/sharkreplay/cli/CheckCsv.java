package io.sharkreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.cli.text.Style;
import io.sharkreplay.internal.judge.Failure;
import io.sharkreplay.internal.judge.Report;
import io.sharkreplay.internal.judge.run.Solution;
import io.sharkreplay.internal.judge.run.Toolchain;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The teacher's table: a row for each solution, in a form that Excel opens by a double click. */
final class CheckCsv {
    /** Without it, Excel reads the file in the system's code page, and Hangul is lost. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** What a spreadsheet takes for the start of a formula, in the full-width forms too. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20]");

    private static final List<String> COLUMNS = List.of(
            "solution", "verdict", "failure", "cause", "firstTurn", "detail", "input", "warnings", "cases", "seed");

    private CheckCsv() {}

    /** Refuses now what would otherwise fail, or do harm, after all the work. */
    static void checkTarget(Path file, List<Solution> solutions) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null) {
            throw new UsageException("cli.isFolder", file);
        }
        for (Solution solution : solutions) {
            if (Files.exists(file)
                    && solution.file().isPresent()
                    && Files.isSameFile(file, solution.file().get())) {
                throw new UsageException("cli.ownInput", file);
            }
        }
        if (Toolchain.of(file).isPresent()) {
            throw new UsageException("check.csvIsSource", file);
        }
        Files.createDirectories(folder);
    }

    static void write(Path file, ClassResults results, long seed) throws IOException {
        StringBuilder table = new StringBuilder(BYTE_ORDER_MARK);
        table.append(row(COLUMNS.stream().map(column -> Messages.get("check.column." + column))));
        results.reports().forEach(report -> table.append(row(report, seed)));
        results.unchecked()
                .forEach((solution, reason) -> table.append(row(Stream.of(
                        solution.name(), Messages.get("check.unchecked"), "", "", "", reason, "", "", "", ""))));
        Files.write(file, table.toString().getBytes(UTF_8));
    }

    private static String row(Report report, long seed) {
        return row(Stream.of(
                report.solution().name(),
                report.passed() ? "PASS" : "FAIL",
                each(report, failure -> Optional.of(FailureText.kind(failure.kind()))),
                each(report, Failure::causeName),
                each(report, failure -> failure.wrongRun().map(run -> run.firstTurn())),
                each(report, FailureText::inBrief),
                each(report, failure -> failure.example().map(Failure.Example::input)),
                report.warnings().stream().map(Report.Warning::code).collect(Collectors.joining("; ")),
                Integer.toString(report.cases()),
                Long.toString(seed)));
    }

    private static String each(Report report, Function<Failure, Optional<?>> part) {
        return report.failures().stream()
                .flatMap(failure -> part.apply(failure).stream())
                .map(String::valueOf)
                .collect(Collectors.joining("; "));
    }

    private static String row(Stream<String> cells) {
        return cells.map(CheckCsv::cell).collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(String text) {
        String shown = (FORMULA.matcher(text).lookingAt() ? "'" : "") + Style.printable(text);
        return '"' + shown.replace("\"", "\"\"") + '"';
    }
}
