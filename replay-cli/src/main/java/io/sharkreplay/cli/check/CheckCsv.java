package io.sharkreplay.cli.check;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The teacher's table: a row for each solution, in a form that Excel opens by a double click. */
public final class CheckCsv {
    /** Without it, Excel reads the file in the system's code page, and Hangul is lost. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** What a spreadsheet takes for the start of a formula, in the full-width forms too. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20]");

    private static final List<String> COLUMNS = List.of(
            "solution",
            "verdict",
            "failure",
            "cause",
            "firstTurn",
            "detail",
            "input",
            "warnings",
            "cases",
            "seed",
            "rule");

    private CheckCsv() {}

    /** Refuses now what would otherwise fail, or do harm, after all the work. */
    public static OutputFile prepare(Path path, List<Solution> solutions) throws IOException {
        List<Path> inputs =
                solutions.stream().flatMap(solution -> solution.file().stream()).toList();
        OutputFile file = OutputFile.of(path, inputs, OutputFile.Overwrite.ALWAYS);
        if (Toolchain.of(path).isPresent()) {
            throw new UsageException("check.csvIsSource", path);
        }
        file.prepareFolder();
        return file;
    }

    public static void write(OutputFile file, ClassResults results, CheckSetup setup) throws IOException {
        StringBuilder table = new StringBuilder(BYTE_ORDER_MARK);
        table.append(row(COLUMNS.stream().map(column -> Messages.get("check.column." + column))));
        results.reports().forEach(report -> table.append(row(report, setup)));
        results.unchecked()
                .forEach((solution, reason) -> table.append(row(Stream.of(
                        solution.name(), Messages.get("check.unchecked"), "", "", "", reason, "", "", "", "", ""))));
        file.write(table.toString());
    }

    private static String row(CheckReport report, CheckSetup setup) {
        return row(Stream.of(
                report.solution().name(),
                report.passed() ? "PASS" : "FAIL",
                each(report, failure -> Optional.of(new FailureWords(failure, report.solution(), setup).kind())),
                each(report, SolutionFailure::causeName),
                each(report, failure -> failure.wrongRun().map(run -> run.firstTurn())),
                each(report, failure -> new FailureWords(failure, report.solution(), setup).inBrief()),
                each(report, failure -> failure.example().map(SolutionFailure.Example::input)),
                report.warnings().stream().map(CheckReport.Warning::code).collect(Collectors.joining("; ")),
                Integer.toString(report.cases()),
                Long.toString(setup.plan().seed()),
                each(
                        report,
                        failure -> failure.rules().stream()
                                .map(BrokenRule::id)
                                .reduce((one, other) -> one + " / " + other))));
    }

    private static String each(CheckReport report, Function<SolutionFailure, Optional<?>> part) {
        return report.failures().stream()
                .flatMap(failure -> part.apply(failure).stream())
                .map(String::valueOf)
                .collect(Collectors.joining("; "));
    }

    private static String row(Stream<String> cells) {
        return cells.map(CheckCsv::quoted).collect(Collectors.joining(",", "", "\r\n"));
    }

    /** A field of RFC 4180 that a spreadsheet shows as text. */
    private static String quoted(String text) {
        String guard = FORMULA.matcher(text).lookingAt() ? "'" : "";
        return '"' + guard + Style.printable(text).replace("\"", "\"\"") + '"';
    }
}
