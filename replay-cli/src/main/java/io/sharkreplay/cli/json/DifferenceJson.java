package io.sharkreplay.cli.json;

import io.sharkreplay.cli.events.JsonPrinter;
import io.sharkreplay.cli.events.Phases;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The fields that tell of a difference. They are always there: null or empty where there is none. */
public final class DifferenceJson {
    private DifferenceJson() {}

    public static void writePlace(Optional<Difference> difference, Json out) throws IOException {
        out.put(
                        "firstTurn",
                        difference.map(found -> OptionalInt.of(found.turn())).orElse(OptionalInt.empty()))
                .put("kind", difference.map(found -> found.kind().name()).orElse(null))
                .put(
                        "lastSharedTurn",
                        difference.map(Difference::lastSharedTurn).orElse(OptionalInt.empty()))
                .put("phase", difference.flatMap(Difference::phase).orElse(null));
    }

    public static void writeEvents(Optional<Difference> difference, String nameA, String nameB, Json out)
            throws IOException {
        if (difference.isEmpty()) {
            out.beginArray(nameA).endArray().beginArray(nameB).endArray();
            return;
        }
        writeEvents(nameA, difference.get().onlyInA(), difference.get().headerA(), out);
        writeEvents(nameB, difference.get().onlyInB(), difference.get().headerB(), out);
    }

    private static void writeEvents(String name, List<Event> events, RunHeader run, Json out) throws IOException {
        JsonPrinter printer = JsonPrinter.items(out.beginArray(name).raw(), run);
        for (Event event : events) {
            printer.print(TurnEvents.of(List.of(event), Board.MAX_SIZE), 0, Phases.NONE);
        }
        printer.flush();
        out.endArray();
    }
}
