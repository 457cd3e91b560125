package io.sharkreplay.game.baby;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A second correct solver. It searches from each fish to the shark, and of the shortest routes prefers other ones than the reference does. */
final class BabyPerFishPlay extends BabyPlainPlay {
    private static final List<Direction> WAYS = List.of(Direction.DOWN, Direction.RIGHT, Direction.LEFT, Direction.UP);

    BabyPerFishPlay(WorldView world) {
        super(world);
    }

    @Override
    Optional<Hunt> nextHunt() {
        return edibleFish()
                .flatMap(fish -> huntFor(fish).stream())
                .min(Comparator.comparingInt((Hunt hunt) -> hunt.steps().size()).thenComparing(Hunt::fish));
    }

    private Optional<Hunt> huntFor(int fish) {
        PlainSearch reach = reachFrom(fish);
        return reach.contains(position())
                ? Optional.of(new Hunt(fish, reach.routeFrom(position(), WAYS)))
                : Optional.empty();
    }
}
