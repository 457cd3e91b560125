package io.sharkreplay.world;

import java.util.Arrays;
import java.util.Objects;

/**
 * A starting position on a rectangle of cells. It holds either the values of a game's declared {@link Schema layers}, or
 * sharks numbered from 1 and fish, which have a size and stay on their cells or have a number and can move. Immutable.
 */
public final class Board {
    /** The longest side that the engine takes. */
    public static final int MAX_SIZE = 2048;

    /** The most sharks that the engine takes, and the most numbered fish. */
    public static final int MAX_SHARKS = 1_000_000;

    private final int rows;
    private final int size;
    private final byte[] fish;

    // By shark number; entry 0 is unused. A World starts from copies of these.
    final int[] sharkCells;
    final byte[] sharkFacings;
    final int[] sharkSizes;
    private final int[] sharkSpeeds;

    // Likewise, by the number of a fish.
    final int[] fishCells;
    final byte[] fishFacings;

    private final Schema schema;
    private final int[][] layers;

    private Board(Builder builder, Schema schema, int[][] layers) {
        this.schema = schema;
        this.layers = layers;
        rows = builder.rows;
        sharkSpeeds = builder.sharkSpeeds.clone();
        fishCells = builder.fishCells.clone();
        fishFacings = builder.fishFacings.clone();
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
        return new Builder(size, size, sharkCount);
    }

    /** Starts a board that need not be square. */
    public static Builder builder(int rows, int columns, int sharkCount) {
        return new Builder(rows, columns, sharkCount);
    }

    /**
     * A board of declared layers.
     *
     * @param values the starting values, in the form of {@link WorldState#layers()}. The board takes the arrays over
     * @throws IllegalArgumentException if they do not fit, or are past a limit of {@link Schema}
     */
    public static Board layered(int rows, int columns, Schema schema, int[][] values) {
        Builder empty = new Builder(rows, columns, 0);
        schema.checkFits(rows * columns);
        return new Board(empty, schema, new LayerStore(schema, rows * columns, values).values());
    }

    /** The layers that its game declares; {@link Schema#NONE} in a shark game. */
    public Schema schema() {
        return schema;
    }

    /** A copy of the starting values of the declared layers, in the form of {@link WorldState#layers()}. */
    public int[][] layers() {
        int[][] copy = new int[layers.length][];
        for (int layer = 0; layer < copy.length; layer++) {
            copy[layer] = layers[layer].clone();
        }
        return copy;
    }

    /** The number of rows. */
    public int rows() {
        return rows;
    }

    /** The number of columns. A cell is the number {@code row * columns() + col}. */
    public int columns() {
        return size;
    }

    /** The side of a square board. On any board, it is {@link #columns()}. */
    public int size() {
        return size;
    }

    /** The number of cells. */
    public int cellCount() {
        return rows * size;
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

    /** The shark's starting direction, or {@link Direction#NONE} if it faces a diagonal. */
    public Direction sharkFacing(int shark) {
        return sharkHeading(shark).direction();
    }

    /** The way the shark faces at the start. */
    public Heading sharkHeading(int shark) {
        return Heading.ofCode(sharkFacings[shark]);
    }

    /** Whether its sharks have speeds. */
    public boolean hasSpeeds() {
        return sharkSpeeds.length > 0;
    }

    /** The shark's speed, which no event changes; 0 in a game where sharks have none. */
    public int sharkSpeed(int shark) {
        return hasSpeeds() ? sharkSpeeds[shark] : 0;
    }

    /** The highest number of a fish; 0 if its fish have no numbers. */
    public int fishCount() {
        return fishCells.length - 1;
    }

    /** Where the fish with this number starts. */
    public int fishCell(int fish) {
        return fishCells[fish];
    }

    /** The way the fish with this number faces at the start. */
    public Heading fishHeading(int fish) {
        return Heading.ofCode(fishFacings[fish]);
    }

    /** The shark's size at the start; 0 in a game where sharks have none. */
    public int sharkSize(int shark) {
        return sharkSizes[shark];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && rows == board.rows
                && size == board.size
                && Arrays.equals(fish, board.fish)
                && Arrays.equals(sharkCells, board.sharkCells)
                && Arrays.equals(sharkFacings, board.sharkFacings)
                && Arrays.equals(sharkSizes, board.sharkSizes)
                && Arrays.equals(sharkSpeeds, board.sharkSpeeds)
                && Arrays.equals(fishCells, board.fishCells)
                && Arrays.equals(fishFacings, board.fishFacings)
                && schema.equals(board.schema)
                && Arrays.deepEquals(layers, board.layers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                size,
                Arrays.hashCode(fish),
                Arrays.hashCode(sharkCells),
                Arrays.hashCode(sharkSpeeds),
                Arrays.hashCode(fishCells),
                Arrays.deepHashCode(layers));
    }

    /** Places fish and sharks. Every method throws {@link IllegalArgumentException} for what does not fit. */
    public static final class Builder {
        private final int rows;
        private final int size;
        private final int[] sharkCells;
        private final byte[] sharkFacings;
        private final int[] sharkSizes;
        private byte[] fish = {};
        private int[] sharkSpeeds = {};
        private int[] fishCells = {0};
        private byte[] fishFacings = {0};

        private Builder(int rows, int size, int sharkCount) {
            for (int side : new int[] {rows, size}) {
                if (side < 1 || side > MAX_SIZE) {
                    throw WorldErrors.because("world.boardSize", side);
                }
            }
            this.rows = rows;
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
            if (sizes.length != 0 && sizes.length != rows * size) {
                throw WorldErrors.because("world.fishCount", sizes.length);
            }
            boolean none = Arrays.equals(sizes, new byte[sizes.length]);
            fish = none ? new byte[0] : sizes;
            return this;
        }

        /** Places a shark. */
        public Builder shark(int shark, int cell, Direction facing, int sharkSize) {
            return shark(shark, cell, Heading.of(facing), sharkSize);
        }

        /** Places a shark that may face a diagonal. */
        public Builder shark(int shark, int cell, Heading facing, int sharkSize) {
            checkShark(shark);
            sharkCells[shark] = checkedCell(cell);
            sharkFacings[shark] = (byte) facing.code();
            sharkSizes[shark] = sharkSize;
            return this;
        }

        /** Gives a shark its speed. Once one has a speed, all have, and it is 0 until it is given. */
        public Builder speed(int shark, int speed) {
            checkShark(shark);
            if (sharkSpeeds.length == 0) {
                sharkSpeeds = new int[sharkCells.length];
            }
            sharkSpeeds[shark] = speed;
            return this;
        }

        /** Places all numbered fish. Fish 1 is at index 0 of both. */
        public Builder numberedFish(int[] cells, Heading[] facings) {
            if (cells.length != facings.length || cells.length > MAX_SHARKS) {
                throw WorldErrors.because("world.fishCount", cells.length);
            }
            fishCells = new int[cells.length + 1];
            fishFacings = new byte[cells.length + 1];
            for (int i = 0; i < cells.length; i++) {
                fishCells[i + 1] = checkedCell(cells[i]);
                fishFacings[i + 1] = (byte) facings[i].code();
            }
            return this;
        }

        /** The board, once every shark has been placed. */
        public Board build() {
            for (int shark = 1; shark < sharkCells.length; shark++) {
                if (sharkCells[shark] == WorldView.NO_CELL) {
                    throw WorldErrors.because("world.sharkNotPlaced", shark);
                }
            }
            return new Board(this, Schema.NONE, new int[0][]);
        }

        private void checkShark(int shark) {
            if (shark < 1 || shark >= sharkCells.length) {
                throw WorldErrors.because("world.noShark", shark);
            }
        }

        private int checkedCell(int cell) {
            if (cell < 0 || cell >= rows * size) {
                throw WorldErrors.because("world.noCell", cell);
            }
            return cell;
        }
    }
}
