package io.sharkreplay.game.adult;

import io.sharkreplay.world.LayerDifferences;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.WorldView;
import java.util.List;

/** Tells which rule one turn breaks, from the run's and a solver's worlds after it, in the order of a turn's events. */
final class AdultStepRules {
    private AdultStepRules() {}

    static List<String> broken(WorldView before, WorldView own, WorldView expected) {
        boolean evictsWrongly = false;
        boolean facesWrongly = false;
        boolean hidesAMove = false;
        for (int shark = before.nextShark(0); shark != 0; shark = before.nextShark(shark)) {
            // A watched run does not show where a shark went in the turn in which it was evicted.
            boolean isMoveSeen = own.isOnBoard(shark) || own.sharkCell(shark) != before.sharkCell(shark);
            if (isMoveSeen && own.sharkCell(shark) != expected.sharkCell(shark)) {
                return List.of("move");
            }
            hidesAMove |= !isMoveSeen && expected.isOnBoard(shark);
            evictsWrongly |= own.isOnBoard(shark) != expected.isOnBoard(shark);
            facesWrongly |= own.isOnBoard(shark) && own.sharkHeading(shark) != expected.sharkHeading(shark);
        }
        if (evictsWrongly) {
            return hidesAMove ? List.of("move", "eviction") : List.of("eviction");
        }
        if (facesWrongly) {
            return List.of("facing");
        }
        boolean smellsDiffer =
                LayerDifferences.any(own, expected, List.of(SharkLayers.SMELL_OWNER, SharkLayers.SMELL_TURNS));
        // The worlds look the same, so the difference lies in events that leave no trace.
        return smellsDiffer ? List.of("smell") : List.of("eviction", "smell");
    }
}
