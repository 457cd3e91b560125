package io.sharkreplay.game.baby;

import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** A plain breadth-first search from one cell: how far every other is, and the way there. */
final class PlainSearch {
    private static final List<Direction> SEARCH_ORDER =
            List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN);
    private static final int UNREACHED = -1;

    private final int boardSize;
    private final int[] distances;
    private final List<Integer> cells = new ArrayList<>();

    PlainSearch(int boardSize, int start, IntPredicate passable) {
        this.boardSize = boardSize;
        distances = new int[boardSize * boardSize];
        Arrays.fill(distances, UNREACHED);
        distances[start] = 0;
        cells.add(start);
        for (int next = 0; next < cells.size(); next++) {
            int cell = cells.get(next);
            for (Direction way : SEARCH_ORDER) {
                int neighbour = way.neighbour(cell, boardSize);
                if (neighbour != WorldView.NO_CELL && !contains(neighbour) && passable.test(neighbour)) {
                    distances[neighbour] = distances[cell] + 1;
                    cells.add(neighbour);
                }
            }
        }
    }

    /** The cells reached, in the order in which the search found them. */
    List<Integer> cells() {
        return cells;
    }

    boolean contains(int cell) {
        return distances[cell] != UNREACHED;
    }

    int distance(int cell) {
        return distances[cell];
    }

    /** The steps from the start to a cell, by the reference's rule for routes. */
    Deque<Direction> routeTo(int cell) {
        Deque<Direction> route = new ArrayDeque<>();
        routeFrom(cell, SEARCH_ORDER).forEach(back -> route.addFirst(back.opposite()));
        return route;
    }

    /** The steps from a cell to the start: each the first of these ways that comes nearer. */
    Deque<Direction> routeFrom(int cell, List<Direction> ways) {
        Deque<Direction> route = new ArrayDeque<>();
        for (int at = cell; distances[at] > 0; at += route.getLast().offset(boardSize)) {
            route.addLast(stepNearer(at, ways));
        }
        return route;
    }

    private Direction stepNearer(int cell, List<Direction> ways) {
        for (Direction way : ways) {
            int neighbour = way.neighbour(cell, boardSize);
            if (neighbour != WorldView.NO_CELL && distances[neighbour] == distances[cell] - 1) {
                return way;
            }
        }
        throw new IllegalStateException("a reached cell has a nearer neighbour");
    }
}
