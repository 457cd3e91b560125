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

import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageRange;
import io.sharkreplay.cli.viewer.PageReport;
import io.sharkreplay.cli.viewer.PageRuns;
import io.sharkreplay.cli.viewer.RunLabel;
import io.sharkreplay.cli.viewer.Template;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.replay.Replay;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Renders what a check found in one solution, as a page that needs no other file.
 *
 * @param name what the page calls the solution; not a whole path, since pages are passed on to others
 */
record SolutionPage(String name, Catalog catalog, Game game, CheckPlan plan) {
    /** A page has one board, so it plays the failure of which most is known, and tells of the others. */
    String render(CheckReport report) throws IOException {
        Optional<SolutionFailure> played = report.failures().stream()
                .filter(failure -> failure.example().isPresent() && !plan.hint())
                .min(Comparator.comparing(failure -> failure.wrongRun().isEmpty()));
        if (played.isPresent()) {
            return render(report, played.get());
        }
        return sheet(report.passed() ? pass(report) : failures(report, report.failures()), warnings(report));
    }

    /** Plays this failure, which has a board. */
    String render(CheckReport report, SolutionFailure failure) throws IOException {
        FailureMarkup markup = markup(report, failure);
        SolutionFailure.Example example = failure.example().orElseThrow();
        DomContent rest = each(
                failures(
                        report,
                        report.failures().stream()
                                .filter(other -> !other.equals(failure))
                                .toList()),
                warnings(report));
        try (PageRuns runs = new PageRuns()) {
            List<RunLabel> labels = new ArrayList<>();
            String rightAnswer =
                    RunText.outcome(runs.open(example.referenceReplay()).outcome());
            String alone = failure.wrongRun().isPresent() ? "" : Messages.get("report.correctOnly");
            labels.add(new RunLabel(Messages.get("report.correct"), alone, rightAnswer));
            if (failure.wrongRun().isPresent()) {
                SolutionFailure.WrongRun run = failure.wrongRun().get();
                labels.add(label(markup, run, runs.open(run.replay())));
            }
            int base =
                    failure.wrongRun().filter(SolutionFailure.WrongRun::isOwn).isPresent() ? failure.base() : 0;
            PageRange whole =
                    PageRange.of(0, Simulation.MAX_TURNS, null, runs.scenario().board());
            return Page.of(runs, whole, catalog)
                    .render(new PageReport(title(), markup.verdict(), each(markup.details(), rest), labels, base));
        } catch (IllegalArgumentException tooLargeToPlay) {
            return sheet(
                    markup.whole(), part(Messages.get("report.notPlayed"), p(Messages.get("report.tooLarge"))), rest);
        }
    }

    String renderUnchecked(String reason) {
        return sheet(part(Messages.get("check.unchecked"), paragraphs(reason.lines())));
    }

    private RunLabel label(FailureMarkup markup, SolutionFailure.WrongRun run, Replay replay) throws IOException {
        if (run.isOwn()) {
            return new RunLabel(Messages.get("report.yours"), name, markup.got());
        }
        String mistake = markup.mistake().map(FailureMarkup::title).orElse("");
        return new RunLabel(Messages.get("report.standIn"), mistake, RunText.outcome(replay.outcome()));
    }

    private DomContent failures(CheckReport report, List<SolutionFailure> failures) {
        return each(failures, failure -> markup(report, failure).whole());
    }

    private FailureMarkup markup(CheckReport report, SolutionFailure failure) {
        return new FailureMarkup(failure, report.solution(), name, game, plan);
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

    private static DomContent warnings(CheckReport report) {
        return report.warnings().isEmpty()
                ? each()
                : part(
                        Messages.get("check.column.warnings"),
                        paragraphs(report.warnings().stream().map(CheckReport.Warning::text)));
    }

    private String sheet(DomContent... parts) {
        return Template.sheet(title(), each(h1(title()), each(parts)));
    }

    private String title() {
        return Messages.get("page.title", name, game.title());
    }
}
