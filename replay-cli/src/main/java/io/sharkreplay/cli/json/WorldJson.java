package io.sharkreplay.cli.json;

import io.sharkreplay.cli.events.JsonPrinter;
import io.sharkreplay.cli.events.Phases;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;

/** The board after a turn, with that turn's events, as far as they lie in a window. */
public final class WorldJson {
    private WorldJson() {}

    /** Writes the fields into an object that the caller begins and ends, without what the run does not show. */
    public static void writeFields(
            WorldView world, RunHeader run, GameFacts facts, TurnEvents events, Window window, Json out)
            throws IOException {
        out.put("turn", world.turn())
                .put("size", world.size())
                .put("rows", world.board().rows())
                .put("columns", world.board().columns());
        SharkWorldJson.writeFields(world, run, window, out);

        JsonPrinter printer = JsonPrinter.items(out.beginArray("events").raw(), run);
        int[] phases = Phases.of(events);
        for (int index : window.eventsWithin(events, world)) {
            printer.print(events, index, phases[index]);
        }
        printer.flush();

        out.endArray().begin("layers");
        for (Layer layer : run.layers(facts).layers()) {
            if (layer instanceof Grid grid) {
                writeGrid(world, grid, window, out);
            } else if (layer instanceof Pieces pieces) {
                writePieces(world, pieces, window, out);
            } else {
                out.put(layer.name(), world.get((Counter) layer));
            }
        }
        out.end();
    }

    private static void writeGrid(WorldView world, Grid grid, Window window, Json out) throws IOException {
        out.beginArray(grid.name());
        int[] values = new int[window.width()];
        for (int row = window.row(); row < window.row() + window.height(); row++) {
            for (int across = 0; across < values.length; across++) {
                values[across] = world.get(grid, row * world.size() + window.col() + across);
            }
            out.add(values);
        }
        out.endArray();
    }

    private static void writePieces(WorldView world, Pieces layer, Window window, Json out) throws IOException {
        out.beginArray(layer.name());
        for (Piece piece : window.pieces(world, layer)) {
            out.begin();
            if (layer.isNumbered()) {
                out.put("id", piece.id());
            }
            out.put("row", piece.cell() / world.size()).put("col", piece.cell() % world.size());
            for (Attribute attribute : layer.attributes()) {
                if (attribute.isFacing()) {
                    out.put(attribute.name(), piece.facing().name());
                } else {
                    out.put(attribute.name(), piece.get(attribute));
                }
            }
            out.end();
        }
        out.endArray();
    }
}
