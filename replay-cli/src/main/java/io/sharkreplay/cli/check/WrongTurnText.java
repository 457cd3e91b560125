package io.sharkreplay.cli.check;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.BoardPicture;
import io.sharkreplay.cli.report.DifferenceReport;
import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.TurnReport;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Reason;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** The boards and the rules' reasons of a failure's first wrong turn or, if all turns agree, of its answer. */
record WrongTurnText(FailureWords words, Terminal terminal) {
    void addTo(ReportParts parts) throws IOException {
        SolutionFailure failure = words.failure();
        SolutionFailure.WrongRun run = failure.wrongRun().orElseThrow();
        Catalog catalog = words.setup().catalog();
        try (Replay right = Replay.open(failure.example().orElseThrow().referenceReplay());
                Replay wrong = Replay.open(run.replay())) {
            Notation notation = new Notation(terminal.style(), catalog.facts(right.header()), words.base());
            if (words.onlyAnswerDiffers()) {
                addAnswer(right, notation, parts);
                return;
            }
            Comparison comparison = Differ.compare(right.cursor(), wrong.cursor());
            Difference difference = comparison.difference().orElseThrow();
            boolean byMeals = notation.facts().step() == GameFacts.Step.MEAL;
            World before = right.worldAt(
                    byMeals
                            ? difference.lastSharedTurn().orElse(0)
                            : Math.max(Math.min(difference.turn() - 1, right.lastTurn()), 0));
            Window window = DifferenceReport.windowFor(difference, before, byMeals);
            if (difference.turn() > 0) {
                parts.addApart(
                        ReportParts.Topic.BOARD_BEFORE,
                        titled(
                                Messages.get("check.before", before.turn()),
                                new BoardPicture(right.header(), before, window, new BitSet(), notation).lines()));
            }
            // A replay ends before a step that it cannot hold, although the program goes on.
            if (!byMeals
                    && failure.trace()
                            .filter(trace -> run.isOwn() && trace.isCutShort() && run.firstTurn() > trace.lastTurn())
                            .isPresent()) {
                return;
            }
            String rightName = Messages.get("check.rightRun");
            String wrongName = run.isOwn()
                    ? Messages.get("check.yourRun")
                    : Style.printable(wrong.header().solver());
            if (difference.kind() != Difference.Kind.EVENTS && difference.kind() != Difference.Kind.STATE) {
                parts.addApart(
                        ReportParts.Topic.EVIDENCE,
                        List.of(DifferenceReport.headline(comparison, rightName, wrongName)));
            }
            DifferenceReport report = new DifferenceReport(terminal, notation, rightName, wrongName, window);
            parts.addApart(ReportParts.Topic.EVENTS, report.eventLines(difference));
            addBoards(report.boardLines(difference), parts);
            // The report has quoted the broken rule already, so only the name of its phase stays.
            String quoted = failure.rule().map(BrokenRule::text).orElse("");
            List<String> reasons = Reasons.forDifference(catalog, right, wrong, difference).stream()
                    .map(line -> line.replace(quoted, "").stripTrailing())
                    .filter(line -> !line.isEmpty())
                    .toList();
            boolean isBareHeading = reasons.size() == 1 && reasons.get(0).endsWith(":");
            addReasons("cli.why", isBareHeading ? List.of() : notation.recount(reasons), parts);
        }
    }

    /** The last board, with the cells that the answer is made of in brackets. */
    private void addAnswer(Replay right, Notation notation, ReportParts parts) throws IOException {
        List<Reason> reasons = words.reasonsForAnswer();
        World last = right.worldAt(right.lastTurn());
        addBoards(
                titled(
                        Messages.get("check.lastBoard", last.turn()),
                        TurnReport.answerLines(right.header(), last, reasons, notation)),
                parts);
        List<String> lines = reasons.isEmpty()
                ? words.setup()
                        .game()
                        .explainEnd(
                                right.header().scenario(), last, right.header().turnLimit())
                : reasons.stream().map(Reason::text).toList();
        addReasons("check.howAnswer", notation.recount(lines), parts);
    }

    /** The legend, which follows the last blank line, is the first thing to go when there is no room. */
    private static void addBoards(List<String> lines, ReportParts parts) {
        int gap = lines.lastIndexOf("");
        parts.addApart(ReportParts.Topic.BOARDS, lines.subList(0, gap));
        parts.add(ReportParts.Topic.LEGEND, lines.subList(gap + 1, lines.size()));
    }

    private void addReasons(String titleKey, List<String> reasons, ReportParts parts) {
        if (!reasons.isEmpty()) {
            parts.addApart(
                    ReportParts.Topic.REASONS,
                    titled(
                            Messages.get(titleKey),
                            reasons.stream().map(line -> "  " + line).toList()));
        }
    }

    private List<String> titled(String title, List<String> lines) {
        return Stream.concat(Stream.of(terminal.style().bold(title)), lines.stream())
                .toList();
    }
}
