package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;

/**
 * The correct and fast solver: one search per meal, which touches only the cells nearer than that meal.
 * Started in the middle of a swim, it finds the same fish and the rest of the same route.
 */
final class BabyReferencePlay implements Solver.Play {
    private final WorldView world;
    private final int boardSize;
    private final boolean usesOpenWater;

    private final Route route = new Route();
    private PreySearch search;

    BabyReferencePlay(WorldView world) {
        this(
                world,
                world.size() <= BitboardSearch.MAX_SIZE ? new BitboardSearch(world) : new StampedSearch(world),
                world.size() > BitboardSearch.MAX_SIZE);
    }

    /** A play that keeps to one search. */
    BabyReferencePlay(WorldView world, PreySearch search) {
        this(world, search, false);
    }

    private BabyReferencePlay(WorldView world, PreySearch search, boolean usesOpenWater) {
        this.usesOpenWater = usesOpenWater;
        this.world = world;
        this.search = search;
        boardSize = world.size();
        // The search of open water would choose a fish under the shark, where only a wrong run leaves one.
        if (usesOpenWater
                && world.sharkSize(SHARK) > BabyShark.LARGEST_FISH
                && world.fishAt(world.sharkCell(SHARK)) == 0) {
            this.search = new OpenWaterSearch(world);
        }
    }

    @Override
    public Optional<Outcome> outcome() {
        if (route.isEmpty() && !search.takeNearest(world.sharkSize(SHARK), route)) {
            return Optional.of(Outcome.finished(world.turn()));
        }
        return Optional.empty();
    }

    @Override
    public void playTurn(EventSink sink) {
        Direction step = route.pop();
        int from = world.sharkCell(SHARK);
        int to = from + step.offset(boardSize);
        sink.moved(SHARK, from, to, step);
        if (route.isEmpty()) {
            sink.ate(SHARK, to, world.fishAt(to));
            if (world.sharkEaten(SHARK) >= world.sharkSize(SHARK)) {
                grow(sink);
            }
        }
    }

    private void grow(EventSink sink) {
        sink.grew(SHARK, world.sharkSize(SHARK) + 1, 0);

        if (world.sharkSize(SHARK) == BabyShark.LARGEST_FISH + 1 && usesOpenWater) {
            search = new OpenWaterSearch(world);
        }
    }
}
