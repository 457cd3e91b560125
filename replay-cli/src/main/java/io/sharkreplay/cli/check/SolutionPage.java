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

import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageReport;
import io.sharkreplay.cli.viewer.RunLabel;
import io.sharkreplay.cli.viewer.Template;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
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
        List<Path> replays = new ArrayList<>(List.of(example.referenceReplay()));
        failure.wrongRun().ifPresent(run -> replays.add(run.replay()));
        int base = failure.wrongRun().filter(SolutionFailure.WrongRun::isOwn).isPresent() ? failure.base() : 0;
        try {
            return Page.renderWhole(
                    replays,
                    catalog,
                    usual -> new PageReport(
                            title(),
                            markup.verdict(),
                            each(markup.details(), rest),
                            labels(markup, usual.labels()),
                            base));
        } catch (IllegalArgumentException tooLargeToPlay) {
            return sheet(
                    markup.whole(), part(Messages.get("report.notPlayed"), p(Messages.get("report.tooLarge"))), rest);
        }
    }

    String renderUnchecked(String reason) {
        return sheet(part(Messages.get("check.unchecked"), paragraphs(reason.lines())));
    }

    private List<RunLabel> labels(FailureMarkup markup, List<RunLabel> usual) {
        Optional<SolutionFailure.WrongRun> wrong = markup.failure().wrongRun();
        String alone = wrong.isPresent() ? "" : Messages.get("report.correctOnly");
        RunLabel correct =
                new RunLabel(Messages.get("report.correct"), alone, usual.get(0).answer());
        if (wrong.isEmpty()) {
            return List.of(correct);
        }
        if (wrong.get().isOwn()) {
            return List.of(correct, new RunLabel(Messages.get("report.yours"), name, markup.got()));
        }
        String mistake = markup.mistake().map(FailureMarkup::title).orElse("");
        return List.of(
                correct,
                new RunLabel(
                        Messages.get("report.standIn"), mistake, usual.get(1).answer()));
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
