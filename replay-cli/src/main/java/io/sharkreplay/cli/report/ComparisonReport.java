package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Reason;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code diff} says of two replays, and {@code compare} of the two that it saved.
 *
 * @param window the part of the board to draw, if the user chose one
 */
public record ComparisonReport(
        Terminal terminal, Catalog catalog, @Nullable Window window) {
    public void print(Path fileA, Replay a, Path fileB, Replay b, Comparison comparison) throws IOException {
        new Table()
                .row(describe("A", fileA, a))
                .row(describe("B", fileB, b))
                .lines()
                .forEach(terminal::println);
        terminal.println("");
        boolean everyEvent = a.header().observed().contains(Aspect.EVENTS)
                && b.header().observed().contains(Aspect.EVENTS);
        GameFacts facts = catalog.facts(a.header());
        String headline = DifferenceReport.headline(comparison, everyEvent, facts);
        Difference difference = comparison.difference().orElse(null);
        terminal.println(
                difference == null
                        ? terminal.style().good(headline)
                        : terminal.style().bad(headline));
        if (difference != null) {
            if (!everyEvent) {
                terminal.println(Messages.get("cli.comparedOnly", RunText.aspects(difference.compared())));
            }
            DifferenceReport report = new DifferenceReport(terminal, facts, "A", "B", window);
            if (facts.step() == GameFacts.Step.MEAL && difference.kind() != Difference.Kind.OUTCOME) {
                report.printLastAgreement(difference, a);
            }
            List<Reason> forAnswer = difference.kind() == Difference.Kind.OUTCOME
                    ? Reasons.forAnswer(catalog, a.header(), difference.worldA())
                    : List.of();
            if (forAnswer.isEmpty() || window != null) {
                report.printSides(difference);
            } else {
                terminal.println("");
                TurnReport.answerLines(
                                a.header(), difference.worldA(), forAnswer, new Notation(terminal.style(), facts, 0))
                        .forEach(terminal::println);
            }
            Reasons.print(Reasons.forDifference(catalog, a, b, difference), terminal);
        }
    }

    private static String[] describe(String label, Path file, Replay replay) throws IOException {
        return new String[] {
            label,
            Style.printable(file.toString()),
            RunText.solver(replay.header()),
            Messages.get("cli.turnCount", replay.lastTurn()),
            Messages.get("cli.answerIs", RunText.outcome(replay.outcome()))
        };
    }
}
