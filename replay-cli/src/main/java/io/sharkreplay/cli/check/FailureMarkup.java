package io.sharkreplay.cli.check;

import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
import static j2html.TagCreator.code;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One failure for a page, in the sentences of the terminal's report. */
record FailureMarkup(FailureWords words) {
    /** A card with a heading. */
    static DomContent part(String heading, DomContent... content) {
        return section(h2(heading), each(content)).withClass("card part");
    }

    static DomContent paragraphs(Stream<String> texts) {
        return each(texts.map(text -> p(withCode(text))));
    }

    /** Sentences put names from the program in backticks, which a page sets as code. */
    private static DomContent withCode(String sentence) {
        String[] pieces = sentence.split("`", -1);
        return pieces.length % 2 == 0
                ? text(sentence)
                : each(IntStream.range(0, pieces.length).mapToObj(i -> i % 2 == 0 ? text(pieces[i]) : code(pieces[i])));
    }

    /** What a learner reads first: the kind of failure, both answers, the turn and the rule. */
    DomContent verdict() {
        String heading =
                Stream.concat(Stream.of(words.kind()), words.turn().stream()).collect(joining(" · "));
        return each(
                h2(heading).withClass("failed"),
                each(words.failure().example().stream().map(this::answers)),
                paragraphs(Stream.concat(words.symptom().stream(), words.turnReached().stream())),
                paragraphs(Stream.concat(words.wrongNumbers().stream(), words.rules().stream())),
                each(words.causeTitle().stream().map(cause -> p(b(Messages.get("check.cause", cause))))));
    }

    /** The rest, a card for each part. */
    DomContent details() {
        List<DomContent> parts = new ArrayList<>();
        if (!words.message().isEmpty()) {
            parts.add(part(Messages.get("report.message"), pre(String.join("\n", words.message()))));
        }
        if (!words.places().isEmpty()) {
            parts.add(part(
                    Messages.get("report.places"),
                    each(
                            words.places(),
                            place -> each(
                                    p(withCode(place.sentence())),
                                    each(place.code().stream().map(line -> pre(line)))))));
        }
        addCard(
                "check.howAnswer",
                words.reasonsForAnswer().stream()
                        .map(reason -> Notation.recount(reason.text(), words.base()))
                        .toList(),
                parts);
        addCard("report.speed", words.adviceOnSpeed().stream().toList(), parts);
        words.failure().example().map(this::input).ifPresent(parts::add);
        addCard(
                "check.column.cause",
                Stream.concat(words.cause().stream(), words.adviceOnCause().stream())
                        .toList(),
                parts);
        addCard("report.grounds", words.grounds(), parts);
        if (words.lacksTurn()) {
            parts.add(part(
                    Messages.get("check.unknownTurn"),
                    paragraphs(words.whyNoTurn().stream()),
                    each(words.traceFormat().stream()
                            .map(format -> pre(format.example(words.solution().language()))))));
        }
        return each(parts.stream());
    }

    /** All of it, for a page that does not play it. */
    DomContent whole() {
        return each(section(verdict()).withClass("card part"), details());
    }

    /** What the program gave in place of an answer, in a word or two. */
    String got() {
        SolutionFailure failure = words.failure();
        if (!failure.kind().isAnswer()) {
            return Messages.get("report.noAnswer");
        }
        return failure.got().isEmpty() ? Messages.get("report.nothingPrinted") : Style.printable(failure.got());
    }

    private static void addCard(String headingKey, List<String> sentences, List<DomContent> parts) {
        if (!sentences.isEmpty()) {
            parts.add(part(Messages.get(headingKey), paragraphs(sentences.stream())));
        }
    }

    private DomContent answers(SolutionFailure.Example example) {
        return p(
                        span(Messages.get("report.correctIs", example.testCase().answer())),
                        span(Messages.get("report.yoursIs", words.name(), got())))
                .withClass("answers");
    }

    private DomContent input(SolutionFailure.Example example) {
        DomContent copy = button(Messages.get("report.copy"))
                .withClass("chip copy")
                .withData("done", Messages.get("report.copied"));
        return section(
                        header(h2(Messages.get("report.input")), copy),
                        pre(words.setup().game().format(example.testCase().scenario())))
                .withClass("card part input");
    }
}
