package io.sharkreplay.cli.check;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.cli.viewer.Template;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import j2html.tags.DomContent;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The class's table as a page, with a link to each solution's own. */
record ClassIndex(ClassResults results, Function<Solution, ReportFolder.HandOut> handOuts) {
    private static final List<String> COLUMNS = List.of("solution", "verdict", "cause", "firstTurn", "rule", "detail");

    String render(Game game, CheckPlan plan) {
        String title = Messages.get("report.classTitle", game.title());
        long passed = results.reports().stream().filter(CheckReport::passed).count();
        int total = results.reports().size() + results.unchecked().size();
        DomContent head = thead(tr(each(COLUMNS, column -> th(Messages.get("check.column." + column)))));
        DomContent rows = tbody(each(results.reports(), this::row), each(results.unchecked(), this::uncheckedRow));
        return Template.sheet(
                title,
                each(
                        h1(title),
                        p(Messages.get("check.summary", passed, total, plan.seed())),
                        div(table(head, rows)).withClass("card wide")));
    }

    private DomContent row(CheckReport report) {
        return tr(
                link(report.solution()),
                report.passed()
                        ? td(Messages.get("report.passed")).withClass("passed")
                        : td(each(report.failures(), failure -> p(FailureText.kind(failure.kind()))))
                                .withClass("failed"),
                cell(report, failure -> failure.cause().map(cause -> FailureMarkup.title(cause.mistake()))),
                cell(report, failure -> failure.wrongRun().map(run -> Integer.toString(run.firstTurn()))),
                cell(report, failure -> failure.rule().map(BrokenRule::id)),
                report.passed()
                        ? td(Messages.get("check.caseCount", report.cases()))
                        : cell(report, FailureText::inBrief));
    }

    private DomContent uncheckedRow(Solution solution, String reason) {
        return tr(
                link(solution), td(Messages.get("check.unchecked")), td(reason).attr("colspan", COLUMNS.size() - 2));
    }

    private DomContent link(Solution solution) {
        ReportFolder.HandOut handOut = handOuts.apply(solution);
        String file = String.valueOf(handOut.file().path().getFileName());
        return td(a(handOut.name()).withHref(URLEncoder.encode(file, UTF_8).replace("+", "%20")));
    }

    private static DomContent cell(CheckReport report, Function<SolutionFailure, Optional<String>> part) {
        return td(
                FailureMarkup.paragraphs(report.failures().stream().flatMap(failure -> part.apply(failure).stream())));
    }
}
