package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Pieces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which entries of a program's containers stand for pieces, as their keys.
 *
 * @param path what is tested; null for a lone piece, whose key is empty
 * @param operand the number that the test needs, if any
 */
record Selection(@Nullable VariablePath path, Window window, Test test, int operand) {
    static final Selection LONE = new Selection(null, Window.ALL, Test.PRESENT, 0);

    /** No small board has a list of more pieces, so a larger count is something else. */
    private static final int HIGHEST_COUNT = 100_000;

    /** The keys that are in use, in an array that may be larger. */
    enum Window {
        ALL,

        /** One list, row after row. */
        CELLS,

        BOARD_FROM_0,
        BOARD_FROM_1,
        IDS_FROM_0,
        IDS_FROM_1;

        int first() {
            return this == BOARD_FROM_1 || this == IDS_FROM_1 ? 1 : 0;
        }

        Predicate<int[]> on(Pieces layer, Board board) {
            int first = first();
            return switch (this) {
                case ALL -> key -> true;
                case CELLS -> key -> key[0] < board.cellCount();
                case BOARD_FROM_0, BOARD_FROM_1 ->
                    key -> Math.min(key[0], key[1]) >= first
                            && key[0] < board.rows() + first
                            && key[1] < board.columns() + first;
                case IDS_FROM_0, IDS_FROM_1 -> {
                    int count = Naming.count(layer, board);
                    yield key -> key[0] >= first && key[0] < count + first;
                }
            };
        }
    }

    /** Which entries are chosen. */
    enum Test {
        /** Each entry that has a number. */
        PRESENT(0),

        /** An entry is the length in use of an array, whose first index is the operand. */
        COUNT(4),

        AT_LEAST(8),
        EQUALS(12),

        /** The ids of pieces, counted from the operand, which leaves out other marks on the same grid. */
        AN_ID(16),

        /** The entries with the highest value, such as the freshest stamps. */
        HIGHEST(20),

        /** The entries are ids of the pieces that are left, counted from the operand. */
        LISTED(24),

        /** The entries are ids of the pieces that are gone, counted from the operand. */
        UNLISTED(28);

        private final int complexity;

        Test(int complexity) {
            this.complexity = complexity;
        }

        boolean readsIds() {
            return this == LISTED || this == UNLISTED;
        }
    }

    /** How many indexes each of its keys has. */
    int keyLength() {
        return path == null ? 0 : path.opens() + (test == Test.COUNT ? 1 : 0);
    }

    int complexity() {
        return path == null ? 0 : path.complexity() + test.complexity + (window == Window.ALL ? 0 : 1);
    }

    /** Empty if the probe may have cut off some of them. */
    Optional<List<int[]>> keys(Value scope, Pieces layer, Board board) {
        if (path == null) {
            return Optional.of(List.of(new int[0]));
        }
        return path.isIn(scope) ? keys(path.entries(scope), layer, board) : Optional.empty();
    }

    Optional<List<int[]>> keys(List<VariablePath.Entry> entries, Pieces layer, Board board) {
        Predicate<int[]> inUse = window.on(layer, board);
        IntPredicate passes = passes(entries, inUse, layer, board);
        List<int[]> keys = new ArrayList<>();
        Set<Integer> listed = new TreeSet<>();
        for (VariablePath.Entry entry : entries) {
            int value = entry.value().number();
            if (!inUse.test(entry.key())) {
                continue;
            }
            boolean isChosen = value != Value.NO_NUMBER && passes.test(value);
            if (entry.value().equals(Value.UNKNOWN)
                    || (isChosen && entry.isAtCut() && (window == Window.ALL || entry.key().length > 2))
                    || (isChosen && test == Test.COUNT && keys.size() + value > HIGHEST_COUNT)) {
                return Optional.empty();
            }
            if (isChosen && test == Test.COUNT) {
                for (int index = operand; index < operand + value; index++) {
                    int[] key = Arrays.copyOf(entry.key(), keyLength());
                    key[key.length - 1] = index;
                    keys.add(key);
                }
            } else if (isChosen && test.readsIds()) {
                listed.add(value);
            } else if (isChosen) {
                keys.add(entry.key());
            }
        }
        if (test.readsIds()) {
            IntStream.range(operand, operand + Naming.count(layer, board))
                    .filter(name -> listed.contains(name) == (test == Test.LISTED))
                    .forEach(name -> keys.add(new int[] {name}));
        }
        return Optional.of(keys);
    }

    private IntPredicate passes(List<VariablePath.Entry> entries, Predicate<int[]> inUse, Pieces layer, Board board) {
        return switch (test) {
            case PRESENT, LISTED, UNLISTED -> value -> true;
            case COUNT -> value -> value > 0 && value <= HIGHEST_COUNT;
            case AT_LEAST -> value -> value >= operand;
            case EQUALS -> value -> value == operand;
            case AN_ID -> {
                int count = Naming.count(layer, board);
                yield value -> value >= operand && value < count + operand;
            }
            case HIGHEST -> {
                int highest = entries.stream()
                        .filter(entry -> inUse.test(entry.key()))
                        .mapToInt(entry -> entry.value().number())
                        .max()
                        .orElse(0);
                yield value -> value == highest;
            }
        };
    }
}
