package io.sharkreplay.cli.check;

import io.sharkreplay.cli.report.HelpText;
import io.sharkreplay.cli.terminal.ShellWords;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One failure for the terminal: first its board, and then what watching the program showed. */
record FailureText(FailureWords words, Terminal terminal) {
    /** A longer input would leave no room for its explanation, and is better opened in an editor. */
    private static final int MOST_INPUT_LINES = 18;

    /** Of such an input, only this much is shown. */
    private static final int LINES_OF_A_LONG_INPUT = 6;

    private static final int WIDEST = 100;
    private static final String INDENT = "  ";

    /** The board and what the program did on it, or the compiler's message. */
    List<String> counterexample() {
        Style style = terminal.style();
        List<String> lines = new ArrayList<>();
        SolutionFailure.Example example = words.failure().example().orElse(null);
        if (example == null) {
            lines.add(style.bad(Messages.get("check.compileError")));
        } else {
            lines.add(style.bad(Messages.get(
                    "check.onThisInput",
                    words.kind(),
                    Style.printable(example.input().toString()))));
            List<String> input = words.setup()
                    .game()
                    .format(example.testCase().scenario())
                    .lines()
                    .map(line -> INDENT + line)
                    .toList();
            boolean isLong = input.size() > MOST_INPUT_LINES;
            lines.addAll(ReportParts.cut(input, isLong ? LINES_OF_A_LONG_INPUT : MOST_INPUT_LINES, "check.moreLines"));
            lines.add(words.symptom()
                    .map(text -> text + " "
                            + Messages.get("check.expected", example.testCase().answer()))
                    .orElseGet(() -> style.bold(words.inBrief().orElseThrow())));
            lines.addAll(wrapped(words.wrongNumbers().stream()));
        }
        words.message().forEach(line -> lines.add(INDENT + line));
        return lines;
    }

    /** For a failure that the report is not about: its kind, its board's file, and what happened. */
    List<String> inBrief() {
        String board = words.failure()
                .example()
                .map(example -> Style.printable(example.input().toString()))
                .orElse("");
        List<String> lines =
                new ArrayList<>(List.of(terminal.style().bad(Messages.get("check.alsoFails", words.kind(), board))));
        lines.addAll(wrapped(Stream.concat(
                words.inBrief().or(words::symptom).stream(),
                words.places().stream().limit(1).map(FailureWords.SourceLine::sentence))));
        return lines;
    }

    /** The turn, the rule, the program's lines, the cause and the boards, as far as they are known. */
    void explain(ReportParts parts) throws IOException {
        parts.addApart(
                ReportParts.Topic.FINDING, bold(Stream.concat(words.turnReached().stream(), words.turn().stream())));
        parts.add(ReportParts.Topic.FINDING, wrapped(words.rules().stream()));
        parts.add(ReportParts.Topic.EVIDENCE, wrapped(words.grounds().stream()));
        List<String> places = new ArrayList<>();
        for (FailureWords.SourceLine place : words.places()) {
            places.add(terminal.style().bold(place.sentence()));
            place.code().ifPresent(code -> places.add(INDENT + INDENT + code));
        }
        parts.addApart(ReportParts.Topic.PLACE, places);
        parts.addApart(ReportParts.Topic.CAUSE, wrapped(words.adviceOnSpeed().stream()));
        parts.addApart(
                ReportParts.Topic.CAUSE, bold(words.cause().map(cause -> Messages.get("check.cause", cause)).stream()));
        parts.add(
                words.rules().isEmpty() ? ReportParts.Topic.CAUSE : ReportParts.Topic.ADVICE,
                wrapped(words.adviceOnCause().stream()));
        if (words.failure().wrongRun().isPresent()) {
            new WrongTurnText(words, terminal).addTo(parts);
        } else if (words.lacksTurn()) {
            parts.addApart(ReportParts.Topic.FINDING, bold(Stream.of(Messages.get("check.unknownTurn"))));
            parts.add(ReportParts.Topic.FINDING, wrapped(words.whyNoTurn().stream()));
            parts.add(
                    ReportParts.Topic.FINDING,
                    words
                            .traceFormat()
                            .map(format -> INDENT
                                    + INDENT
                                    + format.example(words.solution().language()))
                            .stream()
                            .toList());
        }
    }

    /** The commands that show the correct run at the wrong turn, and both runs. */
    List<String> commands() {
        SolutionFailure failure = words.failure();
        List<String> lines = new ArrayList<>();
        failure.example().filter(example -> failure.observation().isPresent()).ifPresent(example -> {
            String reference = word(example.referenceReplay());
            int turn = failure.firstTurn().orElse(failure.turnReached().orElse(0) + 1);
            lines.add(Messages.get(
                    "check.stepThrough",
                    reference,
                    Math.min(turn, example.testCase().turns())));
            failure.wrongRun()
                    .ifPresent(run -> lines.add(Messages.get("check.compare", reference, word(run.replay()))));
        });
        return lines;
    }

    private static String word(Path file) {
        return Style.printable(ShellWords.quote(file.toString()));
    }

    private List<String> bold(Stream<String> texts) {
        return texts.map(terminal.style()::bold).toList();
    }

    private List<String> wrapped(Stream<String> paragraphs) {
        int width = Math.min(terminal.device().columns(), WIDEST);
        return paragraphs
                .flatMap(paragraph -> HelpText.wrap(INDENT + paragraph, width).lines())
                .toList();
    }
}
