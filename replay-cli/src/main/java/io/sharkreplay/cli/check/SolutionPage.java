package io.sharkreplay.cli.check;

import static io.sharkreplay.cli.check.FailureMarkup.paragraphs;
import static io.sharkreplay.cli.check.FailureMarkup.part;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.cli.viewer.PageReport;
import io.sharkreplay.cli.viewer.RunLabel;
import io.sharkreplay.cli.viewer.Stepping;
import io.sharkreplay.cli.viewer.Template;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.RecordedTurn;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Renders what a check found in one solution, as a page that needs no other file.
 *
 * @param name what the page calls the solution; not a whole path, since pages are passed on to others
 */
public record SolutionPage(Solution solution, String name, CheckSetup setup) {
    /**
     * Writes a page beside the replays of each failure that has a board, unless only a hint is wanted. A page that cannot be
     * written gets a warning, and does not cost the report.
     *
     * @param isAlone false in a class, where classmates with one mistake share its replays and need pages of their own
     */
    public static Map<SolutionFailure, Path> writeAll(
            CheckReport report, CheckSetup setup, boolean isAlone, Terminal terminal) {
        Solution solution = report.solution();
        SolutionPage page = new SolutionPage(solution, Style.printable(solution.shortName()), setup);
        String ending =
                isAlone ? ".html" : ".%08x.html".formatted(solution.name().hashCode());
        Map<SolutionFailure, Path> pages = new HashMap<>();
        for (SolutionFailure failure : report.failures()) {
            if (failure.example().isPresent() && !setup.hint()) {
                Path replay = failure.wrongRun()
                        .map(SolutionFailure.WrongRun::replay)
                        .orElse(failure.example().get().referenceReplay());
                Path file = replay.resolveSibling(
                        String.valueOf(replay.getFileName()).replaceFirst("\\.replay$", ending));
                try {
                    PageFile.of(file, List.of(), false).write(page.render(report, failure));
                    pages.put(failure, file);
                } catch (IOException | IllegalArgumentException e) {
                    terminal.warn(ErrorMessages.describe(e));
                }
            }
        }
        return pages;
    }

    /** A page has one board, so it plays the failure of which most is known, and tells of the others. */
    String render(CheckReport report) throws IOException {
        Optional<SolutionFailure> played = report.pressingFailures().stream()
                .filter(failure -> failure.example().isPresent() && !setup.hint())
                .min(Comparator.comparing(failure -> failure.wrongRun().isEmpty()));
        if (played.isPresent()) {
            return render(report, played.get());
        }
        return sheet(report.passed() ? pass(report) : failures(report.pressingFailures()), warnings(report));
    }

    /** Plays this failure, which has a board. */
    private String render(CheckReport report, SolutionFailure failure) throws IOException {
        FailureMarkup markup = markup(failure);
        SolutionFailure.Example example = failure.example().orElseThrow();
        DomContent rest = each(
                failures(report.pressingFailures().stream()
                        .filter(other -> !other.equals(failure))
                        .toList()),
                warnings(report));
        List<Path> replays = new ArrayList<>(List.of(example.referenceReplay()));
        failure.wrongRun().ifPresent(run -> replays.add(run.replay()));

        try {
            return Page.renderWhole(
                    replays,
                    setup.catalog(),
                    usual -> opening(
                            new PageReport(
                                    title(),
                                    markup.verdict(),
                                    each(markup.details(), rest),
                                    labels(markup, usual.labels()),
                                    markup.words().base()),
                            markup.words()));
        } catch (IllegalArgumentException tooLargeToPlay) {
            return sheet(
                    markup.whole(), part(Messages.get("report.notPlayed"), p(Messages.get("report.tooLarge"))), rest);
        }
    }

    String renderUnchecked(String reason) {
        return sheet(part(
                Messages.get("check.unchecked"), paragraphs(withoutPath(reason).lines())));
    }

    /** A page opens at the wrong turn with its code, at the answer, or at the turn that the program did not finish. */
    private PageReport opening(PageReport report, FailureWords words) {
        SolutionFailure failure = words.failure();
        if (words.onlyAnswerDiffers()) {
            return report.withTurnsAgreed();
        }
        if (failure.wrongRun().isPresent()) {
            return report.withStepping(stepping(failure));
        }
        return failure.turnReached().isPresent()
                ? report.openingAt(failure.turnReached().getAsInt() + 1)
                : report;
    }

    private Stepping stepping(SolutionFailure failure) {
        RecordedTurn turn = failure.recordedTurn().orElse(null);
        if (turn == null || turn.recording().isEmpty()) {
            return new Stepping.Missing(
                    turn == null ? Messages.get("report.noWrongVariable") : withoutPath(turn.obstacle()));
        }
        List<List<Object>> grid = turn.focus().gridParts();
        return new Stepping.Recorded(
                name,
                turn.recording().get(),
                failure.firstTurn().orElseThrow(),
                turn.focus().wrong().stream()
                        .map(place -> new Stepping.Part(place.cell(), place.parts()))
                        .toList(),
                IntStream.range(0, grid.size())
                        .mapToObj(cell -> new Stepping.Part(cell, grid.get(cell)))
                        .toList());
    }

    private List<RunLabel> labels(FailureMarkup markup, List<RunLabel> usual) {
        Optional<SolutionFailure.WrongRun> wrong = markup.words().failure().wrongRun();
        String alone = wrong.isPresent() ? "" : Messages.get("report.correctOnly");
        RunLabel correct =
                new RunLabel(Messages.get("report.correct"), alone, usual.get(0).answer());
        if (wrong.isEmpty()) {
            return List.of(correct);
        }
        if (wrong.get().isOwn()) {
            return List.of(correct, new RunLabel(Messages.get("report.yours"), name, markup.got()));
        }
        String mistake = markup.words().causeTitle().orElse("");
        return List.of(
                correct,
                new RunLabel(
                        Messages.get("report.standIn"), mistake, usual.get(1).answer()));
    }

    private DomContent failures(List<SolutionFailure> failures) {
        return each(failures, failure -> markup(failure).whole());
    }

    private FailureMarkup markup(SolutionFailure failure) {
        return new FailureMarkup(new FailureWords(failure, solution, name, setup));
    }

    private String withoutPath(String text) {
        String absolute = solution.file()
                .map(file -> file.toAbsolutePath().normalize().toString())
                .orElse(solution.name());
        return text.replace(absolute, solution.name()).replace(solution.name(), name);
    }

    private static DomContent pass(CheckReport report) {
        DomContent verdict = section(
                        h2(Messages.get("report.passed") + " · " + Messages.get("check.caseCount", report.cases()))
                                .withClass("passed"),
                        p(Messages.get(report.isUnsteady() ? "judge.passedUnsteadily" : "check.passed")))
                .withClass("card part");
        DomContent counts = table(
                each(report.situations(), (situation, count) -> tr(td(situation.description()), td(count.toString()))));
        return report.situations().isEmpty() ? verdict : each(verdict, part(Messages.get("check.covered"), counts));
    }

    private DomContent warnings(CheckReport report) {
        return report.warnings().isEmpty()
                ? each()
                : part(
                        Messages.get("check.column.warnings"),
                        paragraphs(report.warnings().stream().map(warning -> withoutPath(warning.text()))));
    }

    private String sheet(DomContent... parts) {
        return Template.sheet(title(), each(h1(title()), each(parts)));
    }

    private String title() {
        return Messages.get("page.title", name, setup.game().title());
    }
}
