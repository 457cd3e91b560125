package io.sharkreplay.cli.json;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.function.Predicate;

/** The board after a turn, with that turn's events, as far as they lie in a window. */
public final class WorldJson {
    private WorldJson() {}

    /** Writes the fields into an object that the caller begins and ends. */
    public static void writeFields(WorldView world, TurnEvents events, Window window, Json out) throws IOException {
        writeFields(world, aspect -> true, events, window, out);
    }

    /** Likewise, without the parts of a shark that a run does not show. */
    public static void writeFields(WorldView world, Predicate<Aspect> shows, TurnEvents events, Window window, Json out)
            throws IOException {
        int size = world.size();
        out.put("turn", world.turn()).put("size", size).beginArray("sharks");
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            if (window.contains(world.sharkCell(shark), size)) {
                writeShark(world, shows, shark, out);
            }
        }
        out.endArray().beginArray("fish");
        for (int cell : window.cells(size)) {
            if (world.fishAt(cell) != 0) {
                place(cell, size, out.begin()).put("size", world.fishAt(cell)).end();
            }
        }
        out.endArray().beginArray("smells");
        for (int cell : window.cells(size)) {
            if (world.smellOwner(cell) != 0) {
                place(cell, size, out.begin())
                        .put("owner", world.smellOwner(cell))
                        .put("turnsLeft", world.smellTurnsLeft(cell))
                        .end();
            }
        }
        out.endArray().beginArray("events");
        for (int index : window.eventsWithin(events, world)) {
            EventJson.write(events.get(index), out);
        }
        out.endArray();
    }

    private static void writeShark(WorldView world, Predicate<Aspect> shows, int shark, Json out) throws IOException {
        place(world.sharkCell(shark), world.size(), out.begin().put("id", shark));
        if (world.sharkSize(shark) != 0 && shows.test(Aspect.SIZES)) {
            out.put("size", world.sharkSize(shark));
            if (shows.test(Aspect.EVENTS)) {
                out.put("eaten", world.sharkEaten(shark));
            }
        }
        if (world.sharkFacing(shark) != Direction.NONE && shows.test(Aspect.FACINGS)) {
            out.put("facing", world.sharkFacing(shark).name());
        }
        out.end();
    }

    private static Json place(int cell, int size, Json out) throws IOException {
        return out.put("row", cell / size).put("col", cell % size);
    }
}
