package io.sharkreplay.replay;

import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.LayerDifferences;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;

/** Picks, among a turn's events, those that bear on how two worlds differ after it. */
final class StateEvents {
    private final WorldView a;
    private final WorldView b;
    private final Schema layers;
    private final BitSet cells;

    /** For worlds that are compared in these layers. */
    StateEvents(WorldView a, WorldView b, Schema layers) {
        this.a = a;
        this.b = b;
        this.layers = layers;
        cells = LayerDifferences.cells(a, b, layers.layers());
    }

    /** Whether the event writes to a cell, piece or counter that differs. */
    boolean isCause(TurnEvents events, int index) {
        return switch (events.type(index)) {
            case MOVED, TURNED, EVICTED, CAUGHT, SHARK_EATEN, VANISHED -> sharkDiffers(events.shark(index));
            case SMELL_DECAYED, SMELL_LAID ->
                differs(SharkLayers.SMELL_OWNER, events.cell(index))
                        || differs(SharkLayers.SMELL_TURNS, events.cell(index));
            case SCORED -> differs(SharkLayers.SCORE);
            case NUMBER_SET -> differs((Counter) layerOf(events, index));
            case CELL_SET -> differs((Grid) layerOf(events, index), events.cell(index));
            case PIECE_MOVED ->
                isCompared(events, index)
                        && (cells.get(events.cell(index)) || cells.get(field(events, index, EventField.FROM)));
            case PIECE_PUT, PIECE_CHANGED, PIECE_TAKEN -> isCompared(events, index) && cells.get(events.cell(index));
            default -> false;
        };
    }

    /** Whether the event writes to a declared layer, and attribute, that is compared. */
    boolean isCompared(TurnEvents events, int index) {
        if (!events.type(index).fields().contains(EventField.LAYER)) {
            return false;
        }
        Layer declared = layerOf(events, index);
        int shown = layers.indexOf(declared);
        if (shown < 0 || events.type(index) != EventType.PIECE_CHANGED) {
            return shown >= 0;
        }
        Attribute attribute = ((Pieces) declared).attributes().get(field(events, index, EventField.ATTRIBUTE));
        return ((Pieces) layers.layers().get(shown)).attributes().contains(attribute);
    }

    private boolean sharkDiffers(int shark) {
        int shown = layers.indexOf(SharkLayers.SHARKS);
        if (shown < 0 || (!a.isOnBoard(shark) && !b.isOnBoard(shark))) {
            return false;
        }
        Pieces sharks = (Pieces) layers.layers().get(shown);
        return a.isOnBoard(shark) != b.isOnBoard(shark)
                || !a.piece(sharks, shark).equals(b.piece(sharks, shark));
    }

    private boolean differs(Grid grid, int cell) {
        return layers.indexOf(grid) >= 0 && a.get(grid, cell) != b.get(grid, cell);
    }

    private boolean differs(Counter counter) {
        return layers.indexOf(counter) >= 0 && a.get(counter) != b.get(counter);
    }

    private Layer layerOf(TurnEvents events, int index) {
        return a.board().schema().layers().get(field(events, index, EventField.LAYER));
    }

    static int field(TurnEvents events, int index, EventField field) {
        return events.value(index, events.type(index).fields().indexOf(field));
    }
}
