package io.sharkreplay.world;

import java.util.Arrays;

/** A starting position: a square of cells, its fish, and sharks numbered from 1. Immutable. */
public final class Board {
    /** The longest side that the engine takes. */
    public static final int MAX_SIZE = 2048;

    /** The most sharks that the engine takes. */
    public static final int MAX_SHARKS = 1_000_000;

    private final int size;
    private final byte[] fish;

    // By shark number; entry 0 is unused. A World starts from copies of these.
    final int[] sharkCells;
    final byte[] sharkFacings;
    final int[] sharkSizes;

    private Board(Builder builder) {
        size = builder.size;
        fish = builder.fish.clone();
        sharkCells = builder.sharkCells.clone();
        sharkFacings = builder.sharkFacings.clone();
        sharkSizes = builder.sharkSizes.clone();
    }

    /**
     * Starts a board of {@code size} by {@code size} cells.
     *
     * @throws IllegalArgumentException past {@link #MAX_SIZE} or {@link #MAX_SHARKS}
     */
    public static Builder builder(int size, int sharkCount) {
        return new Builder(size, sharkCount);
    }

    /** The number of rows, and of columns. */
    public int size() {
        return size;
    }

    /** The number of cells. */
    public int cellCount() {
        return size * size;
    }

    /** The highest shark number. */
    public int sharkCount() {
        return sharkCells.length - 1;
    }

    /** The size of the fish on a cell, or 0. */
    public int fishAt(int cell) {
        return cell < fish.length ? Byte.toUnsignedInt(fish[cell]) : 0;
    }

    /** A copy of the fish sizes, an unsigned byte per cell; empty if there are no fish. */
    public byte[] fish() {
        return fish.clone();
    }

    /** Where the shark starts. */
    public int sharkCell(int shark) {
        return sharkCells[shark];
    }

    /** The way the shark faces at the start. */
    public Direction sharkFacing(int shark) {
        return Direction.ofCode(sharkFacings[shark]);
    }

    /** The shark's size at the start; 0 in a game where sharks have none. */
    public int sharkSize(int shark) {
        return sharkSizes[shark];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && size == board.size
                && Arrays.equals(fish, board.fish)
                && Arrays.equals(sharkCells, board.sharkCells)
                && Arrays.equals(sharkFacings, board.sharkFacings)
                && Arrays.equals(sharkSizes, board.sharkSizes);
    }

    @Override
    public int hashCode() {
        return (size * 31 + Arrays.hashCode(fish)) * 31 + Arrays.hashCode(sharkCells);
    }

    /** Places fish and sharks. Every method throws {@link IllegalArgumentException} for what does not fit. */
    public static final class Builder {
        private final int size;
        private final int[] sharkCells;
        private final byte[] sharkFacings;
        private final int[] sharkSizes;
        private byte[] fish = {};

        private Builder(int size, int sharkCount) {
            if (size < 1 || size > MAX_SIZE) {
                throw WorldErrors.because("world.boardSize", size);
            }
            if (sharkCount < 0 || sharkCount > MAX_SHARKS) {
                throw WorldErrors.because("world.sharkCount", sharkCount);
            }
            this.size = size;
            sharkCells = new int[sharkCount + 1];
            sharkFacings = new byte[sharkCount + 1];
            sharkSizes = new int[sharkCount + 1];
            Arrays.fill(sharkCells, 1, sharkCells.length, WorldView.NO_CELL);
        }

        /** Sets all fish: an unsigned byte per cell, row by row, 0 for none. An empty array means no fish. */
        public Builder fish(byte[] sizes) {
            if (sizes.length != 0 && sizes.length != size * size) {
                throw WorldErrors.because("world.fishCount", sizes.length);
            }
            boolean none = Arrays.equals(sizes, new byte[sizes.length]);
            fish = none ? new byte[0] : sizes;
            return this;
        }

        /** Places a shark. */
        public Builder shark(int shark, int cell, Direction facing, int sharkSize) {
            if (shark < 1 || shark >= sharkCells.length) {
                throw WorldErrors.because("world.noShark", shark);
            }
            if (cell < 0 || cell >= size * size) {
                throw WorldErrors.because("world.noCell", cell);
            }
            sharkCells[shark] = cell;
            sharkFacings[shark] = (byte) facing.code();
            sharkSizes[shark] = sharkSize;
            return this;
        }

        /** The board, once every shark has been placed. */
        public Board build() {
            for (int shark = 1; shark < sharkCells.length; shark++) {
                if (sharkCells[shark] == WorldView.NO_CELL) {
                    throw WorldErrors.because("world.sharkNotPlaced", shark);
                }
            }
            return new Board(this);
        }
    }
}
