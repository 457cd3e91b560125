package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Layer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One way to get one layer out of a program's variables. Readings that work alike are equal. */
public sealed interface Reading permits GridReading, CounterReading, PieceReading {
    /** For pieces, it has only the attributes that are read. */
    Layer layer();

    /** Empty if the variables do not hold such a state, or if the probe cut off a part of it. */
    Optional<LayerState> read(Value scope, Board board);

    /** The ways in which pieces lie off the board, which {@link #read} does not show. */
    default Stream<Overrun> overruns(Value scope, Board board) {
        return Stream.empty();
    }

    /** All that it reads. */
    List<VariablePath> variables();

    /** The number that these variables give to the first row and column. */
    int base();

    /** The fields and indexes that lead to what stands for a cell, or else to the container in which it would be. */
    List<Object> partsAt(int cell, Value scope, Board board);

    /** The parts that lead to what is wrong on a cell. For a piece that is rightly there, that is an attribute. */
    default List<Object> wrongPartsAt(int cell, LayerState expected, Value scope, Board board) {
        return partsAt(cell, scope, board);
    }

    /** Whether each cell has its own place in the variables. */
    boolean isGrid();

    /** Whether it gives the change in each step, which has to be added up. */
    default boolean isIncrement() {
        return false;
    }

    /** Of readings that fit equally well, the one with the lowest complexity is the likeliest to be meant. */
    default int complexity() {
        return variables().stream().mapToInt(VariablePath::complexity).sum();
    }
}
