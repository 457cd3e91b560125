package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.world.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** What a program calls a shark by. */
enum SharkName {
    NUMBER_FROM_ONE,
    NUMBER_FROM_ZERO,
    SIZE;

    /** Stands for a name that is too small to be one, and so means that there is no shark. */
    static final int NOBODY = -1;

    /** Stands for a name that could be one, but is none of this board. */
    static final int STRANGER = -2;

    static List<SharkName> allIn(WatchFacts facts) {
        return facts.hasUniqueSizes() ? List.of(values()) : List.of(NUMBER_FROM_ONE, NUMBER_FROM_ZERO);
    }

    /** The name of the shark at this index of a step. */
    int of(int shark, Board board) {
        return switch (this) {
            case NUMBER_FROM_ONE -> shark + 1;
            case NUMBER_FROM_ZERO -> shark;
            case SIZE -> board.sharkSize(shark + 1);
        };
    }

    /** From a name to the index of its shark, or to {@link #NOBODY} or {@link #STRANGER}. */
    IntUnaryOperator sharks(Board board) {
        int lowest = this == NUMBER_FROM_ZERO ? 0 : 1;
        Map<Integer, Integer> byName = new HashMap<>();
        for (int shark = 0; shark < board.sharkCount(); shark++) {
            byName.put(of(shark, board), shark);
        }
        return name -> name < lowest ? NOBODY : byName.getOrDefault(name, STRANGER);
    }
}
