package io.sharkreplay.cli.check;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import io.sharkreplay.cli.viewer.Template;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.program.Solution;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The class's results as a page: a card for each broken rule, with a link to each solution's own page. */
record ClassIndex(ClassResults results, CheckSetup setup, Function<Solution, ReportFolder.HandOut> handOuts) {
    String render() {
        String title = Messages.get("report.classTitle", setup.game().title());
        List<DomContent> unchecked = new ArrayList<>();
        results.unchecked()
                .forEach((solution, reason) -> unchecked.add(row(
                        solution,
                        td(Messages.get("check.unchecked")),
                        Stream.of(reason.replace(
                                solution.name(), handOuts.apply(solution).name())))));
        List<DomContent> passed = results.passed().stream()
                .map(report -> row(
                        report.solution(),
                        td(Messages.get("report.passed")).withClass("passed"),
                        Stream.of(Messages.get("check.caseCount", report.cases()))))
                .toList();
        return Template.sheet(
                title,
                each(
                        h1(title),
                        p(results.summary(setup)),
                        each(
                                results.groups(setup),
                                group -> card(
                                        group.getKey(),
                                        group.getValue().stream().map(this::row).toList())),
                        card(Messages.get("check.unchecked"), unchecked),
                        card(Messages.get("check.noFailure"), passed)));
    }

    private static DomContent card(String heading, List<DomContent> rows) {
        return rows.isEmpty()
                ? each()
                : FailureMarkup.part(
                        heading + " (" + rows.size() + ")",
                        table(each(rows.stream())).withClass("students"));
    }

    private DomContent row(FailureWords typed) {
        Solution solution = typed.solution();
        FailureWords words = new FailureWords(
                typed.failure(), solution, handOuts.apply(solution).name(), setup);
        return row(
                solution,
                td(words.kind()).withClass("failed"),
                Stream.of(words.causeTitle(), words.turn(), words.inBrief()).flatMap(Optional::stream));
    }

    private DomContent row(Solution solution, DomContent verdict, Stream<String> details) {
        ReportFolder.HandOut handOut = handOuts.apply(solution);
        return tr(td(a(handOut.name()).withHref(handOut.link())), verdict, td(FailureMarkup.paragraphs(details)));
    }
}
