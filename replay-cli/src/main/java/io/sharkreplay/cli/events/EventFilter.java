package io.sharkreplay.cli.events;

import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Keeps the events that pass every kind of filter. A kind of which nothing is named keeps all. */
public final class EventFilter {
    private final Set<EventType> types = EnumSet.allOf(EventType.class);
    private final BitSet sharks = new BitSet();
    private final BitSet phases = new BitSet();
    private final List<Layer> layers = new ArrayList<>();
    private final List<Integer> cells = new ArrayList<>();
    private final RunHeader run;

    public EventFilter(RunHeader run) {
        this.run = run;
    }

    public EventFilter ofTypes(List<EventType> named) {
        if (!named.isEmpty()) {
            types.retainAll(named);
        }
        return this;
    }

    public EventFilter ofSharks(List<Integer> numbers) {
        int count = run.scenario().board().sharkCount();
        if (count == 0 && !numbers.isEmpty()) {
            throw new UsageException("cli.runHasNo", "--shark");
        }
        numbers.forEach(shark -> sharks.set(Converters.inRange("--shark", shark, 1, count)));
        return this;
    }

    /** Each is {@code ROW,COL}. */
    public EventFilter onCells(List<String> places) {
        places.forEach(place -> cells.add(Converters.cell(place, run.scenario().board())));
        return this;
    }

    public EventFilter ofLayers(List<String> names, GameFacts facts) {
        for (String name : names) {
            List<Layer> shown = run.layers(facts).layers();
            layers.add(shown.get(position("--layer", name, shown)));
        }
        return this;
    }

    public EventFilter inPhases(List<String> names) {
        names.forEach(name -> phases.set(
                position("--phase", name, run.scenario().board().schema().phases())));
        return this;
    }

    public boolean keeps(TurnEvents events, int index, int phase) {
        return types.contains(events.type(index))
                && (sharks.isEmpty() || sharks.get(events.shark(index)))
                && (phases.isEmpty() || (phase != Phases.NONE && phases.get(phase)))
                && (layers.isEmpty() || layers.stream().anyMatch(layer -> changes(events, index, layer)))
                && (cells.isEmpty() || cells.stream().anyMatch(cell -> events.touches(index, cell)));
    }

    private boolean changes(TurnEvents events, int index, Layer layer) {
        EventType type = events.type(index);
        if (type.isLayered()) {
            return type != EventType.PHASE_BEGAN
                    && events.value(index, 0) == run.scenario().board().schema().indexOf(layer);
        }
        List<Layer> changed = switch (type) {
            case ATE -> List.of(SharkLayers.FISH, SharkLayers.SHARKS);
            case SMELL_DECAYED, SMELL_LAID -> List.of(SharkLayers.SMELL_OWNER, SharkLayers.SMELL_TURNS);
            case FISH_MOVED, FISH_DISPLACED, FISH_EATEN -> List.of(SharkLayers.NUMBERED_FISH);
            case ANGLER_MOVED -> List.of(SharkLayers.ANGLER);
            case SCORED -> List.of(SharkLayers.SCORE);
            default -> List.of(SharkLayers.SHARKS);
        };
        return changed.stream().anyMatch(other -> other.name().equals(layer.name()));
    }

    private static int position(String option, String name, List<?> declared) {
        List<String> names = declared.stream().map(Object::toString).toList();
        if (names.isEmpty()) {
            throw new UsageException("cli.runHasNo", option);
        }
        if (!names.contains(name)) {
            throw new UsageException("cli.noSuchName", option, name, String.join(", ", names));
        }
        return names.indexOf(name);
    }
}
