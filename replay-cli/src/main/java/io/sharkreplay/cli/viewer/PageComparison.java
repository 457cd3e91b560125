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
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What {@code diff} says of two runs.
 *
 * @param difference where they part
 *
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
                .putStrings(
                        "compared",
                        difference.stream()
                                .flatMap(found -> found.layers().layers().stream())
                                .flatMap(PageComparison::names)
                                .toList())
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

    /** The name of a layer, and {@code layer.attribute} for each of its attributes. */
    private static Stream<String> names(Layer layer) {
        List<Attribute> attributes = layer instanceof Pieces pieces ? pieces.attributes() : List.of();
        return Stream.concat(Stream.of(layer.name()), attributes.stream().map(attribute -> layer + "." + attribute));
    }

    private static OptionalInt cellOutside(Difference found, Window window) {
        return found.differingCells().stream()
                .filter(cell -> !window.contains(cell, found.worldA().board()))
                .findFirst();
    }

    /** Which events of A, or of B, the other lacks at the first difference. */
    RunRecorder.Disputed disputed(Replay replay, boolean isA) throws IOException {
        // The events of a watched run with layers only sum up its changes, so no event of the rules would match them.
        boolean areSums = !compared.contains(Aspect.EVENTS)
                && !replay.header().scenario().board().schema().isEmpty();
        if (difference.isEmpty() || areSums) {
            return RunRecorder.Disputed.none();
        }
        Difference first = difference.get();
        List<Event> onlyHere = isA ? first.onlyInA() : first.onlyInB();
        TurnEvents events = new TurnEvents(first.worldA().size());
        events.reset(first.turn());
        replay.cursorAt(first.turn()).advance(events);

        // A move that both runs made is not disputed, even if only one of them shows its facing.
        Set<Event> shared = new HashSet<>();
        if (!compared.contains(Aspect.EVENTS)) {
            (isA ? first.onlyInB() : first.onlyInA()).forEach(event -> shared.add(comparable(event)));
        }

        // Both are in the order of the turn, so one pass pairs them up.
        BitSet positions = new BitSet();
        int found = 0;
        for (int i = 0; i < events.size() && found < onlyHere.size(); i++) {
            if (events.get(i).equals(onlyHere.get(found))) {
                positions.set(i, !shared.contains(comparable(onlyHere.get(found++))));
            }
        }
        return new RunRecorder.Disputed(first.turn(), positions);
    }

    private Event comparable(Event event) {
        return event.hasMoved() && !compared.contains(Aspect.FACINGS)
                ? event.toBuilder()
                        .setMoved(event.getMoved().toBuilder().clearFacing())
                        .build()
                : event;
    }

    /** Where routes are free, the runs part some turns after the choice that set them apart. */
    private OptionalInt choiceTurn() {
        return difference
                .filter(found -> found.kind() != Difference.Kind.OUTCOME)
                .map(found -> OptionalInt.of(found.lastSharedTurn().orElse(0)))
                .orElse(OptionalInt.empty());
    }
}
