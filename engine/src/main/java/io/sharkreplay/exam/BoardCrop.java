package io.sharkreplay.exam;

import io.sharkreplay.world.WorldView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A crop of a square board. It removes some rows starting at {@code row}, and as many columns starting at {@code col}.
 */
public record BoardCrop(int size, int row, int col, int width) {
    /** Up to this size, every row is paired with every column. Above it there would be too many pairs to try. */
    private static final int LARGEST_PAIRED = 7;

    /** The crops worth trying on a board of this size, the widest first. None leaves less than 2 by 2. */
    public static List<BoardCrop> of(int size) {
        Set<BoardCrop> crops = new LinkedHashSet<>();
        for (int width = size / 2; width >= 1 && size > 2; width /= 2) {
            int far = size - width;
            crops.addAll(List.of(
                    new BoardCrop(size, far, far, width),
                    new BoardCrop(size, 0, 0, width),
                    new BoardCrop(size, 0, far, width),
                    new BoardCrop(size, far, 0, width)));
        }
        for (int row = 0; row < size && size > 2; row++) {
            for (int col = 0; col < size; col++) {
                if (size <= LARGEST_PAIRED || row == col || row % (size - 1) == 0 || col % (size - 1) == 0) {
                    crops.add(new BoardCrop(size, row, col, 1));
                }
            }
        }
        return List.copyOf(crops);
    }

    /** The side of the board afterwards. */
    public int newSize() {
        return size - width;
    }

    /** Where a cell lies afterwards, or {@link WorldView#NO_CELL} if it is cut away. */
    public int newCell(int cell) {
        int newRow = shift(cell / size, row);
        int newCol = shift(cell % size, col);
        return newRow < 0 || newCol < 0 ? WorldView.NO_CELL : newRow * newSize() + newCol;
    }

    private int shift(int line, int firstRemoved) {
        if (line < firstRemoved) {
            return line;
        }
        return line < firstRemoved + width ? -1 : line - width;
    }
}
