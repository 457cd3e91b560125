package io.sharkreplay.world;

import java.util.ArrayList;
import java.util.List;

/**
 * A world that can be read but not changed. A cell is the number {@code row * board().columns() + col}.
 *
 * <p>The methods that take a {@link Layer} read any game: they answer for the layers that the board declares, and for
 * {@link SharkLayers}. The methods that name sharks, fish and smells read the shark games directly. A method that is given a
 * cell off the board, or an unknown layer, piece or shark, throws {@link IllegalArgumentException}.
 */
public sealed interface WorldView permits WorldStorage {
    /** The value returned when there is no cell. */
    int NO_CELL = -1;

    /** The position that this world started from. */
    Board board();

    /** The side of a square board. On any board, it is the number of columns. */
    int size();

    /** The turn that is being played or was played last; -1 before turn 0. */
    int turn();

    /** The value of a cell. */
    int get(Grid grid, int cell);

    /** The value of a counter. */
    long get(Counter counter);

    /** All pieces of a layer, by rising id. Later events do not change the list. */
    default List<Piece> pieces(Pieces layer) {
        List<Piece> pieces = new ArrayList<>();
        for (int id = nextPiece(layer, 0); id != 0; id = nextPiece(layer, id)) {
            pieces.add(piece(layer, id));
        }
        return pieces;
    }

    /** The piece with this id. */
    Piece piece(Pieces layer, int id);

    /** The lowest id above {@code id} of a piece on the board, or 0. {@code nextPiece(layer, 0)} is the first. */
    int nextPiece(Pieces layer, int id);

    /** The lowest id that no piece of a declared layer has. */
    int freePiece(Pieces layer);

    /** The cell of the piece with this id, or {@link #NO_CELL} if there is no such piece. */
    int pieceCell(Pieces layer, int id);

    /** An attribute of the piece with this id. */
    int pieceValue(Pieces layer, int id, Attribute attribute);

    /** How many sharks are on the board. */
    int sharksLeft();

    /** The lowest number above {@code shark} of a shark on the board, or 0. {@code nextShark(0)} is the first. */
    int nextShark(int shark);

    /** Whether the shark has not been evicted, caught or eaten. */
    boolean isOnBoard(int shark);

    /** Where the shark is, or was last. */
    int sharkCell(int shark);

    /** The shark's direction, or {@link Direction#NONE} if it faces a diagonal. */
    Direction sharkFacing(int shark);

    /** The way the shark faces. */
    Heading sharkHeading(int shark);

    /** The shark's size; 0 in a game where sharks have none. */
    int sharkSize(int shark);

    /** The shark's meals since it last grew. */
    int sharkEaten(int shark);

    /** The size of the fish on a cell, or 0. */
    int fishAt(int cell);

    /** Where the fish with this number is, or {@link #NO_CELL} once it has been eaten. */
    int fishCell(int fish);

    /** The way the fish with this number faces. */
    Heading fishHeading(int fish);

    /** The sum of all points. */
    long score();

    /** The column over which the angler stands, or -1. */
    int anglerColumn();

    /**
     * A bit mask of the directions in which the cell's neighbour has no smell: 1 for up, 2 for down, 4 for left and 8
     * for right. On a large board this is much quicker than asking for four owners.
     */
    int waysWithoutSmell(int cell);

    /** The shark whose smell is on a cell, or 0. */
    int smellOwner(int cell);

    /**
     * How many turns the smell on a cell has left. It is 0 or less once the smell has expired, and 0 if there is no
     * smell.
     */
    int smellTurnsLeft(int cell);

    /** The cell of the smell that was laid longest ago, or {@link #NO_CELL}. */
    int oldestSmell();

    /** A snapshot of the whole state as plain arrays. Later events do not change it. */
    WorldState state();

    /** An independent copy of this world. */
    World copy();
}
