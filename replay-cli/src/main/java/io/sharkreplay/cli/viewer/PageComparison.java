package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.report.DifferenceReport;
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
import java.util.OptionalInt;
import java.util.Set;

/**
 * What {@code diff} says of two runs.
 *
 * @param comparison how they compare
 * @param reasons what the rules ask for where they part, in lines for people
 */
record PageComparison(Comparison comparison, List<String> reasons, GameFacts facts) {
    static PageComparison of(Replay a, Replay b, Catalog catalog) throws IOException {
        Comparison comparison = Differ.compare(a.cursor(), b.cursor());
        List<String> reasons = comparison.difference().isEmpty()
                ? List.of()
                : Reasons.forDifference(catalog, a, b, comparison.difference().get());
        return new PageComparison(comparison, reasons, catalog.facts(a.header()));
    }

    void write(RunHeader a, RunHeader b, Json out) throws IOException {
        Set<Aspect> compared = EnumSet.allOf(Aspect.class);
        compared.retainAll(a.observed());
        compared.retainAll(b.observed());
        boolean everyEvent = compared.contains(Aspect.EVENTS);
        out.put("verdict", comparison.verdict().name().toLowerCase(Locale.ROOT))
                .put("headline", DifferenceReport.headline(comparison, everyEvent, facts))
                .put("caveat", everyEvent ? null : Messages.get("cli.comparedOnly", RunText.aspects(compared)))
                .putStrings("compared", compared.stream().map(Aspect::name).toList())
                .putStrings("reasons", reasons)
                .put("choiceTurn", facts.step() == GameFacts.Step.TURN ? OptionalInt.empty() : choiceTurn());
        DifferenceJson.writePlace(comparison.difference(), out);
    }

    /** Which events of A, or of B, the other lacks at the first difference. */
    WindowRecorder.Marked marked(Replay replay, boolean isA) throws IOException {
        if (comparison.difference().isEmpty()) {
            return WindowRecorder.Marked.none();
        }
        Difference difference = comparison.difference().get();
        List<Event> onlyHere = isA ? difference.onlyInA() : difference.onlyInB();
        TurnEvents events = new TurnEvents(difference.worldA().size());
        events.reset(difference.turn());
        replay.cursorAt(difference.turn()).advance(events);

        // Both are in the order of the turn, so one pass pairs them up.
        BitSet positions = new BitSet();
        int found = 0;
        for (int i = 0; i < events.size() && found < onlyHere.size(); i++) {
            if (events.get(i).equals(onlyHere.get(found))) {
                positions.set(i);
                found++;
            }
        }
        return new WindowRecorder.Marked(difference.turn(), positions);
    }

    /** Where routes are free, the runs part some turns after the choice that set them apart. */
    private OptionalInt choiceTurn() {
        return comparison
                .difference()
                .filter(difference -> difference.kind() != Difference.Kind.OUTCOME)
                .map(difference -> OptionalInt.of(difference.lastSharedTurn().orElse(0)))
                .orElse(OptionalInt.empty());
    }
}
