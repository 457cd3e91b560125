package io.sharkreplay.cli.check;

import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One failure in full: the board, what went wrong on it, the rule, the first wrong turn, and where it is all saved. */
final class FailureText {
    /** A longer input would push the rest off the screen, and is better opened in an editor. */
    private static final int MOST_INPUT_LINES = 45;

    /** Of such an input, only this much is shown. */
    private static final int LINES_OF_A_LONG_INPUT = 6;

    private static final String INDENT = "  ";

    private final Terminal terminal;
    private final Style style;
    private final Catalog catalog;
    private final Game game;
    private final Examiner examiner;
    private final CheckPlan plan;

    FailureText(Terminal terminal, Catalog catalog, Game game, CheckPlan plan) {
        this.terminal = terminal;
        this.catalog = catalog;
        this.game = game;
        this.plan = plan;
        style = terminal.style();
        examiner = Examiners.of(game);
    }

    static String kind(TrialResult kind) {
        return Messages.get("check.kind." + kind);
    }

    static String mistake(Solver solver) {
        return Style.printable(solver.name() + (solver.description().isEmpty() ? "" : ": " + solver.description()));
    }

    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    /** A program in C dies without a word, so the usual codes of POSIX and of Windows are put into words. */
    static String crash(int exitCode) {
        String meaning = switch (exitCode) {
            case 139, 135, 0xC0000005, 0xC00000FD -> " " + Messages.get("check.crash.memory");
            case 136, 0xC0000094 -> " " + Messages.get("check.crash.division");
            default -> "";
        };
        return Messages.get("check.crashed", exitCode) + meaning;
    }

    /** One line, where there is something to say beyond the kind. */
    static Optional<String> inBrief(SolutionFailure failure) {
        return switch (failure.kind()) {
            case WRONG_ANSWER -> failure.example().map(example -> answers(failure, example));
            case CRASH, COMPILE_ERROR ->
                failure.got()
                        .lines()
                        .filter(line -> line.matches(".*([Ee]rror|Exception).*"))
                        .findFirst();
            default -> Optional.empty();
        };
    }

    private static String answers(SolutionFailure failure, SolutionFailure.Example example) {
        return Messages.get(
                failure.got().isEmpty() ? "check.gotNothing" : "check.got",
                example.testCase().answer(),
                Style.printable(failure.got()));
    }

    void print(SolutionFailure failure, CheckReport report) throws IOException {
        if (failure.example().isEmpty()) {
            terminal.println(style.bad(Messages.get("check.compileError")));
            printIndented(failure.got());
            return;
        }
        SolutionFailure.Example example = failure.example().get();
        terminal.println(style.bad(Messages.get("check.onThisInput", kind(failure.kind()))));
        printInput(example);
        printSymptom(failure, example);
        if (!plan.hint()) {
            printFindings(failure, example, report.solution());
        }
        printFiles(failure, example);
    }

    private void printInput(SolutionFailure.Example example) {
        List<String> lines = game.format(example.testCase().scenario()).lines().toList();
        terminal.println("");
        int shown = lines.size() > MOST_INPUT_LINES ? LINES_OF_A_LONG_INPUT : lines.size();
        lines.stream().limit(shown).forEach(this::printIndented);
        if (shown < lines.size()) {
            printIndented(Messages.get("check.moreLines", lines.size() - shown));
        }
        terminal.println("");
    }

    /** How a run ended that gave no answer. */
    static Optional<String> symptom(SolutionFailure failure, CheckPlan plan) {
        Duration waited = RunnerPool.confirmationLimit(plan.timeLimit());
        return switch (failure.kind()) {
            case CRASH -> Optional.of(crash(failure.exitCode().orElse(1)));
            case TIME_LIMIT -> Optional.of(Messages.get("check.timedOut", seconds(waited)));
            case OUTPUT_LIMIT -> Optional.of(Messages.get("check.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20));
            default -> Optional.empty();
        };
    }

    private void printSymptom(SolutionFailure failure, SolutionFailure.Example example) {
        String expected = Messages.get("check.expected", example.testCase().answer());
        terminal.println(symptom(failure, plan)
                .map(text -> text + " " + expected)
                .orElseGet(() -> style.bold(answers(failure, example))));
        if (failure.kind() == TrialResult.CRASH) {
            printIndented(failure.got());
        }
    }

    private void printFindings(SolutionFailure failure, SolutionFailure.Example example, Solution solution)
            throws IOException {
        Stream.concat(FindingText.stop(failure).stream(), FindingText.turn(failure).stream())
                .forEach(line -> terminal.println("\n" + style.bold(line)));
        FindingText.rule(failure).ifPresent(this::printWrapped);
        FindingText.grounds(failure).forEach(this::printWrapped);
        Optional<String> advice = FindingText.adviceOnSpeed(failure, examiner);
        advice.ifPresent(text -> {
            terminal.println("");
            printWrapped(text);
        });
        failure.cause().ifPresent(cause -> {
            terminal.println("\n" + style.bold(Messages.get("check.cause", mistake(cause.mistake()))));
            examiner.ruleBrokenBy(cause.mistake()).ifPresent(this::printWrapped);
        });
        if (failure.wrongRun().isPresent()) {
            SolutionFailure.WrongRun run = failure.wrongRun().get();
            new WrongTurnText(terminal, catalog)
                    .print(
                            example.referenceReplay(),
                            run,
                            run.isOwn() ? failure.base() : 0,
                            failure.trace()
                                    .filter(trace ->
                                            run.isOwn() && trace.isCutShort() && run.firstTurn() > trace.lastTurn())
                                    .isPresent());
        } else if (failure.trace().isEmpty() && advice.isEmpty()) {
            printTraceOffer(failure, solution);
        }
    }

    private void printTraceOffer(SolutionFailure failure, Solution solution) {
        terminal.println("\n" + style.bold(FindingText.noTurn(game)));
        FindingText.obstacle(failure).ifPresent(this::printWrapped);
        examiner.traceFormat().ifPresent(format -> {
            printWrapped(Messages.get("check.addTrace", format.instruction()));
            terminal.println("\n" + INDENT + INDENT + format.example(solution.language()));
        });
    }

    /** The one place where a failure's files are named to the user. */
    private void printFiles(SolutionFailure failure, SolutionFailure.Example example) {
        terminal.println("\n"
                + Messages.get("check.saved", Style.printable(example.input().toString())));
        if (plan.hint()) {
            return;
        }
        FailurePage.written(failure, plan)
                .ifPresent(page -> terminal.println(Messages.get("check.page", Style.printable(page.toString()))));
        String reference = word(example.referenceReplay());
        int turn = Math.min(
                failure.firstTurn().orElse(failure.turnReached().orElse(0) + 1),
                example.testCase().turns());
        terminal.println(Messages.get("check.stepThrough", reference, turn));
        failure.wrongRun()
                .ifPresent(run -> terminal.println(Messages.get("check.compare", reference, word(run.replay()))));
    }

    private static String word(Path file) {
        return Style.printable(ShellWords.quote(file.toString()));
    }

    private void printIndented(String text) {
        text.lines().forEach(line -> terminal.println(INDENT + Style.printable(line)));
    }

    private void printWrapped(String paragraph) {
        int room = Math.min(terminal.device().columns(), 100) - 1;
        StringBuilder line = new StringBuilder(INDENT);
        for (String word : paragraph.split(" ", -1)) {
            if (line.length() > INDENT.length() && Style.width(line + word) > room) {
                terminal.println(line.toString().stripTrailing());
                line.setLength(INDENT.length());
            }
            line.append(word).append(' ');
        }
        terminal.println(line.toString().stripTrailing());
    }
}
