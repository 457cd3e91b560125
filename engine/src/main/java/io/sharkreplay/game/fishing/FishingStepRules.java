package io.sharkreplay.game.fishing;

import io.sharkreplay.world.WorldView;
import java.util.List;

/** Tells which rule one turn breaks, from the run's and a solver's worlds after it, in the order of a turn's events. */
final class FishingStepRules {
    private FishingStepRules() {}

    static List<String> broken(WorldView before, WorldView own, WorldView expected) {
        // Sizes differ from each other, so an equal score means that the same shark was caught.
        int prey = new FishingPlainPlay(before).prey(before.turn()).orElse(0);
        if (own.score() != expected.score() || (prey != 0 && own.isOnBoard(prey) != expected.isOnBoard(prey))) {
            return List.of("catch");
        }
        boolean hidesASwim = false;
        for (int shark = before.nextShark(0); shark != 0; shark = before.nextShark(shark)) {
            if (own.sharkCell(shark) == expected.sharkCell(shark)
                    && own.sharkHeading(shark) == expected.sharkHeading(shark)) {
                continue;
            }
            // A shark that is gone from its old cell may have been eaten before its swim, or after one that was not
            // seen.
            if (own.isOnBoard(shark) || own.sharkCell(shark) != before.sharkCell(shark)) {
                return List.of("swim");
            }
            hidesASwim = true;
        }
        return hidesASwim ? List.of("swim", "fight") : List.of("fight");
    }
}
