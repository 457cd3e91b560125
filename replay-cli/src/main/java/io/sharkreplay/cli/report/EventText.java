package io.sharkreplay.cli.report;

import io.sharkreplay.cli.events.Phases;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.TurnEvents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The events of a run as sentences, in the game's own words where it has them. */
public final class EventText {
    private static final int MOST_LISTED = 40;
    private static final int FEWEST_OF_A_PHASE = 8;

    private final RunHeader run;
    private final GameFacts facts;
    private final Schema schema;
    private final LayerWords words;

    public EventText(RunHeader run, GameFacts facts) {
        this.run = run;
        this.facts = facts;
        schema = run.scenario().board().schema();
        words = new LayerWords(schema);
    }

    /** The sentences of a turn's events, by position. */
    public IntFunction<String> of(TurnEvents events) {
        int[] phases = phasesOf(events);
        return index -> of(events, index, phases[index]);
    }

    /** A watched run marks only the phases that were seen. What follows a mark belongs to that phase only if its end was seen too. */
    private int[] phasesOf(TurnEvents events) {
        int[] phases = Phases.of(events);
        if (run.shows(Aspect.EVENTS)) {
            return phases;
        }
        Set<Integer> marked = Arrays.stream(phases).boxed().collect(Collectors.toSet());
        for (int i = 0; i < phases.length; i++) {
            boolean hasEnd = phases[i] == schema.phases().size() - 1 || marked.contains(phases[i] + 1);
            phases[i] = hasEnd || events.type(i) == EventType.PHASE_BEGAN ? phases[i] : Phases.NONE;
        }
        return phases;
    }

    String of(TurnEvents events, int index, int phase) {
        EventType type = events.type(index);
        if (!type.isLayered()) {
            return SharkGames.sentence(events, index, facts);
        }
        if (type == EventType.PHASE_BEGAN) {
            return Messages.get("event.PhaseBegan");
        }
        Layer layer = schema.layers().get(events.value(index, 0));
        return layer instanceof Pieces pieces
                ? ofPiece(events, index, phase, pieces)
                : ofAmount(events, index, phase, layer);
    }

    String phaseTitle(int phase) {
        return words.phase(schema.phases().get(phase));
    }

    /** Indented lines for the events at these positions, under the names of their phases. A long list is cut. */
    List<String> list(TurnEvents events, int[] positions) {
        int[] phases = phasesOf(events);
        int most = Math.max(MOST_LISTED / Math.max(schema.phases().size(), 1), FEWEST_OF_A_PHASE);
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < positions.length; start = end) {
            int phase = phases[positions[start]];
            end = start + 1;
            while (end < positions.length && phases[positions[end]] == phase) {
                end++;
            }
            int first = events.type(positions[start]) == EventType.PHASE_BEGAN ? start + 1 : start;
            IntFunction<String> sentences = i -> of(events, positions[first + i], phase);
            if (phase == Phases.NONE) {
                lines.addAll(list("  ", end - first, MOST_LISTED, sentences));
            } else {
                lines.add("  " + phaseTitle(phase));
                lines.addAll(list("    ", end - first, most, sentences));
            }
        }
        return lines.isEmpty() ? List.of("  " + Messages.get("event.none")) : lines;
    }

    /** Likewise for messages, which are all of one phase if that is given. */
    List<String> list(List<Event> events, Optional<String> phaseName) {
        int phase = phaseName.map(schema.phases()::indexOf).orElse(Phases.NONE);
        return list(
                "  ",
                events.size(),
                schema.isEmpty() ? MOST_LISTED : FEWEST_OF_A_PHASE,
                i -> of(TurnEvents.of(events.subList(i, i + 1), Board.MAX_SIZE), 0, phase));
    }

    private static List<String> list(String indent, int count, int most, IntFunction<String> sentences) {
        // A line that counts one event would be as long as the event's own.
        int listed = count > most + 1 ? most : count;
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < listed; i++) {
            lines.add(indent + sentences.apply(i));
        }
        if (listed < count) {
            lines.add(indent + Messages.get("event.more", count - listed));
        }
        return count == 0 ? List.of(indent + Messages.get("event.none")) : lines;
    }

    private String ofAmount(TurnEvents events, int index, int phase, Layer layer) {
        long before = field(events, index, EventField.BEFORE);
        long after = field(events, index, EventField.VALUE);
        Object[] values = {
            layer instanceof Grid ? cell(events, index, EventField.AT) : "",
            Math.abs(after - before),
            before,
            after,
            words.layer(layer)
        };
        return sentence(
                phase,
                layer,
                after < before ? "falls" : "rises",
                events.type(index).label(),
                values);
    }

    private String ofPiece(TurnEvents events, int index, int phase, Pieces layer) {
        EventType type = events.type(index);
        String piece = layer.isNumbered() && layer.look().form() == Look.Form.NUMBERED
                ? Messages.get("event.numbered", words.piece(layer), field(events, index, EventField.PIECE))
                : words.piece(layer);
        String at = cell(events, index, type == EventType.PIECE_MOVED ? EventField.FROM : EventField.AT);
        switch (type) {
            case PIECE_PUT -> {
                int[] values = events.attributes(index);
                List<Attribute> shown = layer.attributes().stream()
                        .filter(attribute -> !run.hidden().contains(layer + "." + attribute))
                        .toList();
                String attributes = words.attributes(shown, attribute -> values[layer.indexOf(attribute)]);
                return sentence(
                        phase,
                        layer,
                        "put",
                        shown.isEmpty() ? "PiecePut.plain" : "PiecePut",
                        at,
                        attributes,
                        "",
                        "",
                        piece);
            }
            case PIECE_MOVED -> {
                int way = field(events, index, EventField.FACING);
                String to = cell(events, index, EventField.TO);
                // The game's sentence may name the way, which a jump does not have.
                return EventField.FACING.isKnown(way)
                        ? sentence(phase, layer, "moved", "PieceMoved", at, to, LayerWords.way(way), "", piece)
                        : Messages.get("event.PieceMoved.jump", at, to, "", "", piece);
            }
            case PIECE_CHANGED -> {
                Attribute attribute = layer.attributes().get(field(events, index, EventField.ATTRIBUTE));
                String before = LayerWords.value(attribute, field(events, index, EventField.BEFORE));
                String after = LayerWords.value(attribute, field(events, index, EventField.VALUE));
                return sentence(
                        phase, layer, "changed", "PieceChanged", at, words.attribute(attribute), before, after, piece);
            }
            default -> {
                return sentence(phase, layer, "taken", "PieceTaken", at, "", "", "", piece);
            }
        }
    }

    /**
     * The game's sentence for this kind of change, or else the usual one. A game's sentence says what the rules do, so a
     * program's observed run, which may do anything, always gets the usual one.
     */
    private String sentence(int phase, Layer layer, String kind, String usualKey, Object... values) {
        if (phase != Phases.NONE && run.shows(Aspect.EVENTS)) {
            String key = "event." + schema.phases().get(phase) + "." + layer;
            Optional<String> own = words.text(key + "." + kind).or(() -> words.text(key));
            if (own.isPresent()) {
                return Messages.fill(own.get(), values);
            }
        }
        return Messages.get("event." + usualKey, values);
    }

    private static String cell(TurnEvents events, int index, EventField field) {
        return Messages.cellNumbered(field(events, index, field), events.columns());
    }

    private static int field(TurnEvents events, int index, EventField field) {
        return events.value(index, events.type(index).fields().indexOf(field));
    }
}
