package io.sharkreplay.cli.check;

import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.Examiners;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.search.TrialResult;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One failure for a page, in the sentences of the terminal's report.
 *
 * @param name what the page calls the solution
 */
record FailureMarkup(SolutionFailure failure, Solution solution, String name, Game game, CheckPlan plan) {
    /** A card with a heading. */
    static DomContent part(String heading, DomContent... content) {
        return section(h2(heading), each(content)).withClass("card part");
    }

    static DomContent paragraphs(Stream<String> texts) {
        return each(texts.map(text -> p(text)));
    }

    static String title(Solver mistake) {
        return RunText.title(mistake.game(), mistake.name()).orElse(Style.printable(mistake.name()));
    }

    /** What a learner reads first: the kind of failure, both answers, the turn and the rule. */
    DomContent verdict() {
        String heading = Stream.concat(Stream.of(FailureText.kind(failure.kind())), FindingText.turn(failure).stream())
                .collect(joining(" · "));
        return each(
                h2(heading).withClass("failed"),
                each(failure.example().stream().map(this::answers)),
                paragraphs(Stream.of(
                                FailureText.symptom(failure, plan),
                                FindingText.stop(failure),
                                FindingText.rule(failure))
                        .flatMap(Optional::stream)),
                each(mistake().stream().map(cause -> p(b(Messages.get("check.cause", title(cause)))))));
    }

    /** The rest, a card for each part. */
    DomContent details() {
        List<DomContent> parts = new ArrayList<>();
        boolean hasMessage = failure.kind() == TrialResult.CRASH || failure.kind() == TrialResult.COMPILE_ERROR;
        if (hasMessage && !failure.got().isBlank()) {
            parts.add(part(
                    Messages.get("report.message"),
                    pre(failure.got().lines().map(Style::printable).collect(joining("\n")))));
        }
        failure.example().map(this::input).ifPresent(parts::add);
        mistake().map(this::cause).ifPresent(parts::add);
        List<String> grounds = FindingText.grounds(failure);
        if (!grounds.isEmpty()) {
            parts.add(part(Messages.get("report.grounds"), paragraphs(grounds.stream())));
        } else if (failure.example().isPresent() && !plan.hint()) {
            parts.add(
                    game.facts().isBestLine()
                            ? part(Messages.get("report.noOneTurn"), p(Messages.get("watch.search")))
                            : traceOffer());
        }
        return each(parts.stream());
    }

    /** All of it, for a page that does not play it. */
    DomContent whole() {
        return each(section(verdict()).withClass("card part"), details());
    }

    /** What the program gave in place of an answer, in a word or two. */
    String got() {
        if (!failure.kind().isAnswer()) {
            return Messages.get("report.noAnswer");
        }
        return failure.got().isEmpty() ? Messages.get("report.nothingPrinted") : Style.printable(failure.got());
    }

    Optional<Solver> mistake() {
        return failure.cause().map(Diagnosis::mistake);
    }

    private DomContent answers(SolutionFailure.Example example) {
        return p(
                        span(Messages.get("report.correctIs", example.testCase().answer())),
                        span(Messages.get("report.yoursIs", name, got())))
                .withClass("answers");
    }

    private DomContent input(SolutionFailure.Example example) {
        DomContent copy = button(Messages.get("report.copy"))
                .withClass("chip copy")
                .withData("done", Messages.get("report.copied"));
        return section(
                        header(h2(Messages.get("report.input")), copy),
                        pre(game.format(example.testCase().scenario())))
                .withClass("card part input");
    }

    private DomContent cause(Solver mistake) {
        return part(
                title(mistake),
                p(FailureText.mistake(mistake)),
                paragraphs(Examiners.of(game).ruleBrokenBy(mistake).stream()));
    }

    private DomContent traceOffer() {
        return part(
                FindingText.noTurn(game),
                paragraphs(FindingText.obstacle(failure).stream()),
                each(Examiners.of(game).traceFormat().stream()
                        .map(format -> each(
                                p(Messages.get("check.addTrace", format.instruction())),
                                pre(format.example(solution.language()))))));
    }
}
