package io.sharkreplay.cli.viewer;

import static io.sharkreplay.world.WorldView.NO_CELL;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Applies events to a world, and turns what each changes in the layers into writes to the page's state.
 *
 * <p>That state is a list of arrays. Array 0 has a total for each layer, taken over the whole board: a counter's value, the
 * count of pieces or sprites, or the sum of amounts. A grid has one array, by cell. Pieces have one for their cells and one for each
 * attribute, by id. An anonymous piece gets a new id at birth, so that the page never takes it for an earlier one.
 */
final class PageLayers {
    private final World world;
    /** What the run shows truly. */
    private final Schema observed;

    private final Schema schema;
    private final Window window;
    private final List<Shown> layers = new ArrayList<>();

    /** A layer, and what the page has been told of it. */
    private static final class Shown {
        final Layer layer;
        final int index;
        final int array;
        final Map<Integer, Integer> anonymousIds = new HashMap<>();
        int lastId;
        long total;
        long writtenTotal;

        Shown(Layer layer, int index, int array) {
            this.layer = layer;
            this.index = index;
            this.array = array;
        }

        int pageId(int id) {
            return ((Pieces) layer).isNumbered() ? id : anonymousIds.computeIfAbsent(id, key -> ++lastId);
        }
    }

    /** A piece that an event names, as it was before the event. */
    private record Named(Shown shown, int id, @Nullable Piece before) {}

    /** An event's row, and whether the event concerns the window. */
    record Change(Row row, boolean isInWindow) {}

    PageLayers(World world, Schema observed, Window window) {
        this.world = world;
        this.observed = observed;
        this.window = window;
        schema = world.board().schema().isEmpty() ? withSharks(observed, world.board()) : observed;
        int array = 1;
        for (Layer layer : schema.layers()) {
            layers.add(new Shown(layer, layers.size(), array));
            array += layer instanceof Pieces pieces ? 1 + pieces.attributes().size() : 1;
        }
    }

    /**
     * Even a trace that shows only meals moves its shark, and may give a size or a facing with an event. So sharks are always
     * drawn, and such an attribute is 0 until an event sets it.
     */
    private static Schema withSharks(Schema observed, Board board) {
        List<Layer> layers = new ArrayList<>(observed.layers());
        int index = observed.indexOf(SharkLayers.SHARKS);
        Pieces seen = index < 0 ? SharkLayers.SHARKS.narrowedTo(List.of()) : (Pieces) layers.remove(index);
        List<Attribute> attributes = new ArrayList<>(List.of(SharkLayers.SIZE, Attribute.FACING));
        attributes.addAll(board.hasSpeeds() ? List.of(SharkLayers.SPEED) : List.of());
        attributes.addAll(seen.attributes());
        layers.add(
                index < 0 ? layers.size() : index,
                SharkLayers.SHARKS.narrowedTo(attributes).looking(seen.look()));
        return SharkLayers.schema(layers);
    }

    /** The position of a layer in the page, or -1. */
    int indexOf(Layer layer) {
        return schema.indexOf(layer);
    }

    /** Adds the rows that build the world's present state. */
    void addStart(PackedRows rows) throws IOException {
        int[] empty = new int[layers.size()];
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            Row row = shows(cell) ? new Row(0, cell) : null;
            changeGrids(cell, empty, row);
            if (row != null && row.hasWrites()) {
                rows.add(Row.Kind.STATE, row);
            }
        }
        for (Shown shown : layers) {
            if (shown.layer instanceof Pieces pieces) {
                for (int id = world.nextPiece(pieces, 0); id != 0; id = world.nextPiece(pieces, id)) {
                    if (follows(world.pieceCell(pieces, id))) {
                        Row row = new Row(shown.pageId(id), world.pieceCell(pieces, id));
                        writePiece(shown, null, world.piece(pieces, id), row);
                        rows.add(Row.Kind.STATE, row);
                    }
                    shown.total++;
                }
            }
        }
        addTotals(rows);
    }

    /** Adds a row with the totals that have changed, if any have. */
    void addTotals(PackedRows rows) throws IOException {
        Row row = new Row(0, NO_CELL);
        for (Shown shown : layers) {
            long total = shown.layer instanceof Counter counter ? world.get(counter) : shown.total;
            if (total != shown.writtenTotal) {
                row.write(0, row.number(shown.index), row.number(total));
                shown.writtenTotal = total;
            }
        }
        if (row.hasWrites()) {
            rows.add(Row.Kind.STATE, row);
        }
    }

    /** Applies an event. It can change only the pieces that its fields name, the grids at its cell, and the counters. */
    Change apply(TurnEvents events, int index) {
        List<Named> named = namedBy(events, index);
        int cell = events.cell(index);
        int[] before = new int[layers.size()];
        for (Shown shown : layers) {
            before[shown.index] = cell != NO_CELL && shown.layer instanceof Grid grid ? world.get(grid, cell) : 0;
        }
        events.send(index, world);

        Row row = named.isEmpty() ? new Row(0, cell) : rowAbout(named.get(0), cell);
        Piece mover = events.type(index) == EventType.MOVED ? named.get(0).before() : null;
        row.moveAs(events, index, mover == null ? 0 : wayIntoWall(mover));
        boolean hasPlace = cell != NO_CELL;
        boolean isInWindow = shows(cell);
        if (hasPlace) {
            changeGrids(cell, before, isInWindow ? row : null);
        }
        for (Named piece : named) {
            Piece after = find(piece.shown(), piece.id());
            Piece was = piece.before();
            if (was != null && (cell == NO_CELL || after == null || !was.equals(after))) {
                hasPlace = true;
                isInWindow |= shows(was.cell());
            }
            changePiece(piece, after, row);
        }
        return new Change(row, isInWindow || !hasPlace);
    }

    /** The code of a piece's facing if its speed takes it into a wall, and 0 if not. */
    private int wayIntoWall(Piece piece) {
        if (!world.board().hasSpeeds() || !isObserved(piece.layer(), Attribute.FACING)) {
            return 0;
        }
        int cell = piece.cell();
        int steps = piece.facing() == Heading.NONE ? 0 : piece.get(SharkLayers.SPEED);
        for (; steps > 0 && cell != NO_CELL; steps--) {
            cell = piece.facing().neighbour(cell, world.board());
        }
        return cell == NO_CELL ? piece.facing().code() : 0;
    }

    private boolean isObserved(Pieces layer, Attribute attribute) {
        int index = observed.indexOf(layer);
        return index >= 0
                && ((Pieces) observed.layers().get(index)).attributes().contains(attribute);
    }

    /** Writes the elements of an array that describes the layers. */
    void write(Json out) throws IOException {
        for (Shown shown : layers) {
            Look look = shown.layer.look();
            out.begin().put("name", shown.layer.name()).put("title", Style.printable(schema.title(shown.layer)));
            out.put(
                    "pieceTitle",
                    Style.printable(schema.text("piece." + shown.layer).orElse(schema.title(shown.layer))));
            out.put("form", look.form().name()).put("hue", look.hue()).put("label", look.label());
            out.put("sprite", Style.printable(look.sprite())).put("array", shown.array);
            out.put("isNumbered", shown.layer instanceof Pieces pieces && pieces.isNumbered());
            out.beginArray("attributes");
            for (Attribute attribute :
                    shown.layer instanceof Pieces pieces ? pieces.attributes() : List.<Attribute>of()) {
                out.begin()
                        .put("name", attribute.name())
                        .put("title", Style.printable(schema.title(attribute)))
                        .end();
            }
            out.endArray().end();
        }
    }

    private List<Named> namedBy(TurnEvents events, int index) {
        List<EventField> fields = events.type(index).fields();
        List<Named> named = new ArrayList<>();
        for (int position = 0; position < fields.size(); position++) {
            Layer layer = switch (fields.get(position)) {
                case SHARK -> SharkLayers.SHARKS;
                case FISH -> SharkLayers.NUMBERED_FISH;
                case PIECE ->
                    world.board().schema().layers().get(events.value(index, fields.indexOf(EventField.LAYER)));
                default -> null;
            };
            if (layer != null && schema.indexOf(layer) >= 0) {
                Shown shown = layers.get(schema.indexOf(layer));
                int id = events.value(index, position);
                named.add(new Named(shown, id, find(shown, id)));
            }
        }
        return named;
    }

    /** An event that names no cell happens where its piece now is. */
    private Row rowAbout(Named piece, int cell) {
        Shown shown = piece.shown();
        return new Row(
                shown.pageId(piece.id()), cell == NO_CELL ? world.pieceCell((Pieces) shown.layer, piece.id()) : cell);
    }

    private @Nullable Piece find(Shown shown, int id) {
        Pieces pieces = (Pieces) shown.layer;
        return world.pieceCell(pieces, id) == NO_CELL ? null : world.piece(pieces, id);
    }

    /** Updates the totals. If there is a row and any grid has changed at the cell, it gets the values of all of them. */
    private void changeGrids(int cell, int[] before, @Nullable Row row) {
        boolean hasChanged = false;
        for (Shown shown : layers) {
            if (shown.layer instanceof Grid grid) {
                int value = world.get(grid, cell);
                hasChanged |= value != before[shown.index];
                shown.total += weight(grid, value) - weight(grid, before[shown.index]);
            }
        }
        for (Shown shown : layers) {
            if (row != null && hasChanged && shown.layer instanceof Grid grid) {
                row.write(shown.array, row.cell(cell), row.number(world.get(grid, cell)));
            }
        }
    }

    private static long weight(Grid grid, int value) {
        return switch (grid.look().form()) {
            case AMOUNT -> value;
            case SIZED -> value == 0 ? 0 : 1;
            default -> 0;
        };
    }

    private void changePiece(Named piece, @Nullable Piece after, Row row) {
        Shown shown = piece.shown();
        Piece before = piece.before();
        int births = (after == null ? 0 : 1) - (before == null ? 0 : 1);
        int pageId = shown.pageId(piece.id());
        shown.total += births;
        row.piece(shown.index, pageId, births == 0 ? Row.Fate.NAMED : births > 0 ? Row.Fate.BORN : Row.Fate.LEFT);
        Piece known = before != null && follows(before.cell()) ? before : null;
        if (after != null && follows(after.cell())) {
            writePiece(shown, known, after, row);
        } else if (known != null) {
            row.write(shown.array, row.number(pageId), row.number(NO_CELL));
        }
        if (after == null) {
            shown.anonymousIds.remove(piece.id());
        }
    }

    private void writePiece(Shown shown, @Nullable Piece known, Piece piece, Row row) {
        int id = row.number(shown.pageId(piece.id()));
        if (known == null || known.cell() != piece.cell()) {
            row.write(shown.array, id, row.cell(piece.cell()));
        }
        int array = shown.array;
        for (Attribute attribute : piece.layer().attributes()) {
            array++;
            boolean hasChanged = known != null && known.get(attribute) != piece.get(attribute);
            boolean isTrue = isObserved(piece.layer(), attribute) || attribute.equals(SharkLayers.SPEED);
            if (hasChanged || (isTrue ? known == null : attribute.isFacing() && row.isMove())) {
                row.write(array, id, row.number(piece.get(attribute)));
            }
        }
    }

    /** Whether the page keeps a piece on this cell. It follows an only shark anywhere, to report its size. */
    private boolean follows(int cell) {
        return shows(cell) || world.board().sharkCount() == 1;
    }

    private boolean shows(int cell) {
        return cell != NO_CELL && window.contains(cell, world.board());
    }
}
