package io.sharkreplay.game.baby;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The plain solver with its search laid open, a ring of cells at a time, so that a mutation can change a part of it. */
class BabyRingPlay extends BabyPlainPlay {
    BabyRingPlay(WorldView world) {
        super(world);
    }

    List<Direction> searchOrder() {
        return List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN);
    }

    int neighbour(int cell, Direction way) {
        return way.neighbour(cell, world.size());
    }

    int visitedKey(int cell) {
        return cell;
    }

    /** The fish to eat, of the nearest ones in the order in which they were found. */
    int choose(List<Integer> tied) {
        return Collections.min(tied, tieBreak());
    }

    boolean searchesOn(int distance, int cellsVisited) {
        return true;
    }

    int turnsTo(int fish, int distance) {
        return distance;
    }

    @Override
    Optional<Hunt> nextHunt() {
        Set<Integer> visited = new HashSet<>(Set.of(visitedKey(position())));
        List<Integer> ring = List.of(position());
        for (int distance = 1; !ring.isEmpty() && searchesOn(distance, visited.size()); distance++) {
            ring = ringAround(ring, visited);
            List<Integer> tied = ring.stream().filter(this::canEat).toList();
            if (!tied.isEmpty()) {
                int fish = choose(tied);
                return Optional.of(jump(fish, turnsTo(fish, distance)));
            }
        }
        return Optional.empty();
    }

    private List<Integer> ringAround(List<Integer> ring, Set<Integer> visited) {
        List<Integer> next = new ArrayList<>();
        for (int cell : ring) {
            for (Direction way : searchOrder()) {
                int neighbour = neighbour(cell, way);
                if (neighbour != WorldView.NO_CELL && canPass(neighbour) && visited.add(visitedKey(neighbour))) {
                    next.add(neighbour);
                }
            }
        }
        return next;
    }

    /** Only the answer is compared, so the shark need not swim a route. */
    static Hunt jump(int fish, int turns) {
        return new Hunt(fish, new ArrayDeque<>(Collections.nCopies(turns, Direction.NONE)));
    }

    final int row(int cell) {
        return cell / world.size();
    }

    final int col(int cell) {
        return cell % world.size();
    }
}
