package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.DifferenceReport;
import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What {@code diff} says of two runs.
 *
 * @param difference where they part
 * @param reasons what the rules ask for there, in lines for people
 */
record PageComparison(
        String verdict, String headline, Optional<Difference> difference, Set<Aspect> compared, List<String> reasons) {
    static PageComparison of(PageRun a, PageRun b, PageRange range, Catalog catalog) throws IOException {
        Comparison comparison = Differ.compare(a.replay().cursor(), b.replay().cursor());
        Optional<Difference> difference = comparison.difference();
        RunHeader headerA = a.replay().header();
        RunHeader headerB = b.replay().header();
        Set<Aspect> compared = EnumSet.allOf(Aspect.class);
        compared.removeIf(aspect -> !headerA.shows(aspect) || !headerB.shows(aspect));
        if ((a.isUnfinished() || b.isUnfinished())
                && difference.filter(found -> found.turn() <= range.to()).isEmpty()) {
            return new PageComparison(
                    "open", Messages.get("page.sameSoFar", range.to()), Optional.empty(), compared, List.of());
        }
        return new PageComparison(
                comparison.verdict().name().toLowerCase(Locale.ROOT),
                DifferenceReport.headline(comparison, compared.contains(Aspect.EVENTS), catalog.facts(headerA)),
                difference,
                compared,
                difference.isEmpty()
                        ? List.of()
                        : Reasons.forDifference(catalog, a.replay(), b.replay(), difference.get()));
    }

    void write(GameFacts facts, Window window, int base, Json out) throws IOException {
        boolean everyEvent = compared.contains(Aspect.EVENTS);
        out.put("verdict", verdict)
                .put("caveat", everyEvent ? null : Messages.get("cli.comparedOnly", RunText.aspects(compared)))
                .putStrings("compared", compared.stream().map(Aspect::name).toList())
                .putStrings(
                        "reasons",
                        reasons.stream()
                                .map(line -> Notation.recount(line, base))
                                .toList())
                .put(
                        "cellOutside",
                        difference.map(found -> cellOutside(found, window)).orElse(OptionalInt.empty()))
                .put("choiceTurn", facts.step() == GameFacts.Step.TURN ? OptionalInt.empty() : choiceTurn());
        DifferenceJson.writePlace(difference, out);
    }

    private static OptionalInt cellOutside(Difference found, Window window) {
        return found.differingCells().stream()
                .filter(cell -> !window.contains(cell, found.worldA().board()))
                .findFirst();
    }

    /** Which events of A, or of B, the other lacks at the first difference. */
    WindowRecorder.Marked marked(Replay replay, boolean isA) throws IOException {
        if (difference.isEmpty()) {
            return WindowRecorder.Marked.none();
        }
        Difference first = difference.get();
        List<Event> onlyHere = isA ? first.onlyInA() : first.onlyInB();
        TurnEvents events = new TurnEvents(first.worldA().size());
        events.reset(first.turn());
        replay.cursorAt(first.turn()).advance(events);

        // Both are in the order of the turn, so one pass pairs them up.
        BitSet positions = new BitSet();
        int found = 0;
        for (int i = 0; i < events.size() && found < onlyHere.size(); i++) {
            if (events.get(i).equals(onlyHere.get(found))) {
                positions.set(i);
                found++;
            }
        }
        return new WindowRecorder.Marked(first.turn(), positions);
    }

    /** Where routes are free, the runs part some turns after the choice that set them apart. */
    private OptionalInt choiceTurn() {
        return difference
                .filter(found -> found.kind() != Difference.Kind.OUTCOME)
                .map(found -> OptionalInt.of(found.lastSharedTurn().orElse(0)))
                .orElse(OptionalInt.empty());
    }
}
