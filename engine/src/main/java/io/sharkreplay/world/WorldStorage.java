package io.sharkreplay.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The arrays of a {@link World}, and all reading of them. The world itself adds the events that change them. */
abstract sealed class WorldStorage implements WorldView permits World {
    static final int HEADING_BITS = 4;
    static final int HEADING_MASK = (1 << HEADING_BITS) - 1;

    final Board board;
    final int cellCount;

    // A bit for each cell, and for each shark. A BitSet would check and adjust its length at every event.
    final long[] eatenFish;
    final long[] onBoard;

    /** By shark: its cell, above the code of its heading. On a large board, a second array would be a second cache miss. */
    final int[] sharkPlaces;

    final int[] sharkSizes;
    final int[] sharkEaten;
    final SmellQueue smells;
    final int[] fishCells;
    final byte[] fishFacings;
    long score;
    int anglerColumn;
    int sharksLeft;
    int turn;

    final Schema schema;
    final LayerStore layers;

    WorldStorage(Board board, WorldState state) {
        this.board = board;
        cellCount = board.cellCount();
        schema = board.schema();
        layers = new LayerStore(schema, cellCount, state.layers());
        turn = state.turn();
        eatenFish = Arrays.copyOf(state.eatenFish().toLongArray(), cellCount / Long.SIZE + 1);
        onBoard = Arrays.copyOf(state.sharks().onBoard().toLongArray(), (board.sharkCount() + 1) / Long.SIZE + 1);
        sharksLeft = state.sharks().onBoard().cardinality();
        sharkPlaces = state.sharks().cells();
        for (int shark = 1; shark < sharkPlaces.length; shark++) {
            sharkPlaces[shark] =
                    sharkPlaces[shark] << HEADING_BITS | state.sharks().facings()[shark];
        }
        sharkSizes = state.sharks().sizes();
        sharkEaten = state.sharks().eaten();
        fishCells = state.fish().cells();
        fishFacings = state.fish().facings();
        score = state.score();
        anglerColumn = state.anglerColumn();
        smells = new SmellQueue(cellCount, state.smells().cells().length);
    }

    @Override
    public int get(Grid grid, int cell) {
        checkCell(cell);
        return schema.isEmpty() ? SharkLayers.get(this, grid, cell) : layers.grid(declared(grid))[cell];
    }

    @Override
    public long get(Counter counter) {
        return schema.isEmpty() ? SharkLayers.get(this, counter) : layers.counter(declared(counter))[0];
    }

    @Override
    public Piece piece(Pieces layer, int id) {
        int cell = pieceCell(layer, id);
        if (cell == NO_CELL) {
            throw WorldErrors.about("world.noPiece", layer, id);
        }
        if (isStoredAs(layer)) {
            return table(layer).piece(id);
        }
        int[] values = new int[layer.attributes().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = pieceValue(layer, id, layer.attributes().get(i));
        }
        return new Piece(layer, id, cell, values);
    }

    @Override
    public List<Piece> pieces(Pieces layer) {
        return isStoredAs(layer) ? table(layer).pieces() : WorldView.super.pieces(layer);
    }

    @Override
    public int nextPiece(Pieces layer, int id) {
        return schema.isEmpty()
                ? SharkLayers.next(this, layer, id)
                : table(layer).next(id);
    }

    @Override
    public int freePiece(Pieces layer) {
        return table(layer).free();
    }

    @Override
    public int pieceCell(Pieces layer, int id) {
        return schema.isEmpty()
                ? SharkLayers.cell(this, layer, id)
                : table(layer).cell(id);
    }

    @Override
    public int pieceValue(Pieces layer, int id, Attribute attribute) {
        if (schema.isEmpty()) {
            return SharkLayers.get(this, layer, id, attribute);
        }
        PieceTable table = table(layer);
        return table.value(id, table.layer().indexOf(attribute));
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public int size() {
        return board.size();
    }

    @Override
    public int turn() {
        return turn;
    }

    @Override
    public int sharksLeft() {
        return sharksLeft;
    }

    @Override
    public int nextShark(int shark) {
        int next = shark + 1;
        if (next >= sharkPlaces.length) {
            return 0;
        }
        int word = next >> 6;
        long bits = onBoard[word] & (-1L << next);
        while (bits == 0) {
            if (++word == onBoard.length) {
                return 0;
            }
            bits = onBoard[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    @Override
    public boolean isOnBoard(int shark) {
        checkShark(shark);
        return (onBoard[shark >>> 6] & (1L << shark)) != 0;
    }

    @Override
    public int sharkCell(int shark) {
        checkShark(shark);
        return sharkPlaces[shark] >> HEADING_BITS;
    }

    @Override
    public Direction sharkFacing(int shark) {
        return sharkHeading(shark).direction();
    }

    @Override
    public Heading sharkHeading(int shark) {
        checkShark(shark);
        return Heading.ofCode(sharkPlaces[shark] & HEADING_MASK);
    }

    @Override
    public int sharkSize(int shark) {
        checkShark(shark);
        return sharkSizes[shark];
    }

    @Override
    public int sharkEaten(int shark) {
        checkShark(shark);
        return sharkEaten[shark];
    }

    @Override
    public int fishAt(int cell) {
        checkCell(cell);
        return (eatenFish[cell >>> 6] & (1L << cell)) != 0 ? 0 : board.fishAt(cell);
    }

    @Override
    public int fishCell(int fish) {
        checkFish(fish);
        return fishCells[fish];
    }

    @Override
    public Heading fishHeading(int fish) {
        checkFish(fish);
        return Heading.ofCode(fishFacings[fish]);
    }

    @Override
    public long score() {
        return score;
    }

    @Override
    public int anglerColumn() {
        return anglerColumn;
    }

    @Override
    public int waysWithoutSmell(int cell) {
        checkCell(cell);
        return smells.cleanWays(cell, board.columns());
    }

    @Override
    public int smellOwner(int cell) {
        checkCell(cell);
        return smells.owner(cell);
    }

    @Override
    public int smellTurnsLeft(int cell) {
        checkCell(cell);
        return smells.turnsLeft(cell, turn);
    }

    @Override
    public int oldestSmell() {
        return smells.oldest();
    }

    @Override
    public WorldState state() {
        int[] cells = new int[sharkPlaces.length];
        byte[] facings = new byte[sharkPlaces.length];
        for (int shark = 1; shark < cells.length; shark++) {
            cells[shark] = sharkPlaces[shark] >> HEADING_BITS;
            facings[shark] = (byte) (sharkPlaces[shark] & HEADING_MASK);
        }
        var sharks =
                new WorldState.Sharks(BitSet.valueOf(onBoard), cells, facings, sharkSizes.clone(), sharkEaten.clone());
        var fish = new WorldState.Fish(fishCells.clone(), fishFacings.clone());
        return new WorldState(
                turn,
                BitSet.valueOf(eatenFish),
                sharks,
                smells.inOrder(turn),
                fish,
                score,
                anglerColumn,
                layers.values());
    }

    /** Worlds are equal when they look the same at the same turn, whatever the order of their smells and anonymous pieces. */
    @Override
    public boolean equals(Object other) {
        return other instanceof WorldStorage world
                && turn == world.turn
                && board.equals(world.board)
                && Arrays.equals(eatenFish, world.eatenFish)
                && Arrays.equals(onBoard, world.onBoard)
                && Arrays.equals(sharkPlaces, world.sharkPlaces)
                && Arrays.equals(sharkSizes, world.sharkSizes)
                && Arrays.equals(sharkEaten, world.sharkEaten)
                && Arrays.equals(fishCells, world.fishCells)
                && Arrays.equals(fishFacings, world.fishFacings)
                && score == world.score
                && anglerColumn == world.anglerColumn
                && smells.holdsTheSameAs(world.smells)
                && !LayerDifferences.any(this, world, schema.layers());
    }

    @Override
    public int hashCode() {
        return turn * 31 + Arrays.hashCode(sharkPlaces);
    }

    @Override
    public String toString() {
        return "World[size=" + size() + ", turn=" + turn + ", sharksLeft=" + sharksLeft + "]";
    }

    @SuppressWarnings("ReferenceEquality") // Any other layer may be a narrowed one.
    private boolean isStoredAs(Pieces layer) {
        return !schema.isEmpty() && table(layer).layer() == layer;
    }

    private PieceTable table(Pieces layer) {
        return layers.table(declared(layer));
    }

    private int declared(Layer layer) {
        int index = schema.indexOf(layer);
        if (index < 0) {
            throw WorldErrors.about("world.noLayer", layer);
        }
        return index;
    }

    final void checkShark(int shark) {
        if (shark < 1 || shark >= sharkPlaces.length) {
            throw WorldErrors.because("world.noShark", shark);
        }
    }

    final void checkFish(int fish) {
        if (fish < 1 || fish >= fishCells.length) {
            throw WorldErrors.because("world.noFish", fish);
        }
    }

    final void checkCell(int cell) {
        if (cell < 0 || cell >= cellCount) {
            throw WorldErrors.because("world.noCell", cell);
        }
    }
}
