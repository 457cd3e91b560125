package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the terminal knows of the shark games' released look and typed events. All else reads only layers. */
final class SharkGames {
    private SharkGames() {}

    /**
     * The layers to draw. A trace of a shark game also gets the sharks, fish and angler that follow from what it shows, and an
     * only shark has no number.
     */
    static Schema drawnLayers(RunHeader run, GameFacts facts) {
        if (!run.scenario().board().schema().isEmpty()) {
            return run.layers();
        }
        Set<Aspect> observed = EnumSet.of(Aspect.SHARKS, Aspect.MEALS);
        observed.addAll(run.observed());
        RunHeader drawn = new RunHeader(
                run.scenario(), run.solver(), run.solverVersion(), run.turnLimit(), observed, run.decisive());
        List<Layer> layers = new ArrayList<>();
        for (Layer layer : drawn.layers(facts).layers()) {
            boolean isOnlyShark = facts.hasOneShark() && layer.name().equals(SharkLayers.SHARKS.name());
            layers.add(
                    isOnlyShark
                            ? ((Pieces) layer).looking(Look.pieces(layer.look().sign(), ""))
                            : layer);
        }
        if (run.decisive().contains(EventType.ANGLER_MOVED) && !layers.contains(SharkLayers.ANGLER)) {
            layers.add(SharkLayers.ANGLER);
        }
        return SharkLayers.schema(layers);
    }

    /** A typed event in the game's own words, if it has any and the event has all the fields that they name. */
    static String sentence(TurnEvents events, int index, GameFacts facts) {
        List<EventField> fields = events.type(index).fields();
        Object[] words = new Object[fields.size()];
        Optional<String> own = facts.sentence(events.type(index));
        for (int position = 0; position < words.length; position++) {
            int value = events.value(index, position);
            words[position] = word(fields.get(position), value, events.columns());
            if (own.isPresent()
                    && !fields.get(position).isKnown(value)
                    && own.get().contains("{" + position)) {
                own = Optional.empty();
            }
        }
        return own.isPresent()
                ? Style.printable(Messages.fill(own.get(), words))
                : Messages.get("event." + key(events, index), words);
    }

    private static Object word(EventField field, int value, int columns) {
        if (field.isCell()) {
            return Messages.cellNumbered(value, columns);
        }
        return field == EventField.FACING ? LayerWords.way(value) : value;
    }

    /** A type's sentence is under its label. Three have others, for where that one would not be true. */
    private static String key(TurnEvents events, int index) {
        EventType type = events.type(index);
        return type.label()
                + switch (type) {
                    case MOVED ->
                        movedVariant(
                                events.value(index, 1),
                                events.value(index, 2),
                                Direction.ofCode(events.value(index, 3)),
                                events.columns());
                    case GREW -> events.value(index, 2) == 0 ? "" : ".keepingMeals";
                    case EVICTED ->
                        events.value(index, 1) == 0 || events.cell(index) == WorldView.NO_CELL ? ".unseen" : "";
                    default -> "";
                };
    }

    private static String movedVariant(int from, int to, Direction facing, int columns) {
        if (facing == Direction.NONE) {
            return ".unseen";
        }
        int down = Integer.signum(to / columns - from / columns);
        int across = Integer.signum(to % columns - from % columns);
        return down * Board.MAX_SIZE + across == facing.offset(Board.MAX_SIZE) ? "" : ".facing";
    }
}
