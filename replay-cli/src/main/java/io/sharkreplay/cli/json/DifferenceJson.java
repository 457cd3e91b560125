package io.sharkreplay.cli.json;

import io.sharkreplay.replay.Difference;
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
                        difference.map(Difference::lastSharedTurn).orElse(OptionalInt.empty()));
    }

    public static void writeEvents(Optional<Difference> difference, String nameA, String nameB, Json out)
            throws IOException {
        EventJson.writeAll(nameA, difference.map(Difference::onlyInA).orElse(List.of()), out);
        EventJson.writeAll(nameB, difference.map(Difference::onlyInB).orElse(List.of()), out);
    }
}
