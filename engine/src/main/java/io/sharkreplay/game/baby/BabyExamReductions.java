package io.sharkreplay.game.baby;

import io.sharkreplay.exam.BoardCrop;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The edits that may make a Baby Shark board simpler: fewer rows, fewer fish, smaller fish, shorter ways. */
final class BabyExamReductions {
    private final Board board;
    private final int start;
    private final int[] fishCells;
    private final List<Scenario> edits = new ArrayList<>();

    private BabyExamReductions(Board board) {
        this.board = board;
        start = board.sharkCell(BabyShark.SHARK);
        fishCells = IntStream.range(0, board.cellCount())
                .filter(cell -> board.fishAt(cell) != 0)
                .toArray();
    }

    static List<Scenario> of(Board board) {
        BabyExamReductions reductions = new BabyExamReductions(board);
        BoardCrop.of(board.size()).forEach(reductions::crop);
        reductions.removeFish();
        reductions.shrinkFish();
        reductions.slideFish();
        return reductions.edits;
    }

    /** Tried twice where it costs fish: without them, and with them on free cells, for a mistake that needs a count. */
    private void crop(BoardCrop crop) {
        int newStart = crop.newCell(start);
        if (newStart == WorldView.NO_CELL) {
            return;
        }
        byte[] fish = new byte[crop.newSize() * crop.newSize()];
        Deque<Integer> lost = new ArrayDeque<>();
        for (int cell : fishCells) {
            if (crop.newCell(cell) == WorldView.NO_CELL) {
                lost.add(board.fishAt(cell));
            } else {
                fish[crop.newCell(cell)] = (byte) board.fishAt(cell);
            }
        }
        edits.add(BabyShark.scenario(crop.newSize(), fish, newStart));
        if (!lost.isEmpty() && fishCells.length < fish.length) {
            for (int cell = 0; !lost.isEmpty(); cell++) {
                if (fish[cell] == 0 && cell != newStart) {
                    fish[cell] = lost.remove().byteValue();
                }
            }
            edits.add(BabyShark.scenario(crop.newSize(), fish, newStart));
        }
    }

    private void removeFish() {
        for (int run = Integer.highestOneBit(fishCells.length); run >= 1; run /= 2) {
            for (int from = 0; from < fishCells.length; from += run) {
                int[] cells = Arrays.copyOfRange(fishCells, from, Math.min(from + run, fishCells.length));
                edit(fish -> Arrays.stream(cells).forEach(cell -> fish[cell] = 0));
            }
        }
    }

    private void shrinkFish() {
        for (byte largest = 1; largest < BabyShark.LARGEST_FISH; largest++) {
            byte cap = largest;
            edit(fish -> Arrays.stream(fishCells).forEach(cell -> fish[cell] = (byte) Math.min(fish[cell], cap)));
        }
        for (int cell : fishCells) {
            if (board.fishAt(cell) > 1) {
                edit(fish -> fish[cell] = 1);
                edit(fish -> fish[cell]--);
            }
        }
    }

    private void slideFish() {
        for (int cell : fishCells) {
            for (Direction way : List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN)) {
                int to = way.neighbour(cell, board.size());
                if (to != WorldView.NO_CELL && to != start && board.fishAt(to) == 0) {
                    edit(fish -> {
                        fish[to] = fish[cell];
                        fish[cell] = 0;
                    });
                }
            }
        }
    }

    private void edit(Consumer<byte[]> change) {
        byte[] fish = board.fish();
        change.accept(fish);
        edits.add(BabyShark.scenario(board.size(), fish, start));
    }
}
