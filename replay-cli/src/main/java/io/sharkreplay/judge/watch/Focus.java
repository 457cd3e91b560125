package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The part of a run in which its state goes wrong, and the variables that then hold what is wrong.
 *
 * @param span from a hit at which the state was right to the first at which it was wrong
 * @param gridParts by cell, the parts that lead to it in the main layer's variable; empty if that is no grid
 */
public record Focus(Recording.Span span, List<Place> wrong, List<List<Object>> gridParts) {
    /** No report shows more wrong cells than this. */
    private static final int MOST_PLACES = 400;

    /**
     * A wrong cell, piece or counter.
     *
     * @param cell {@link WorldView#NO_CELL} for a counter
     * @param parts a variable's name, then its fields and indexes. Those of a missing piece lead to its container
     */
    public record Place(String layer, int cell, List<Object> parts) {}

    /** The focus on the cells at which a reading is not as expected. {@code main} is the reading to draw as a board. */
    static Focus of(
            Recording.Span span,
            Reading reading,
            Reading main,
            LayerState seen,
            LayerState expected,
            Value scope,
            Board board) {
        return new Focus(
                span,
                seen.cellsUnlike(expected)
                        .limit(MOST_PLACES)
                        .mapToObj(cell -> new Place(
                                reading.layer().name(), cell, reading.wrongPartsAt(cell, expected, scope, board)))
                        .toList(),
                IntStream.range(0, main.isGrid() ? board.cellCount() : 0)
                        .mapToObj(cell -> main.partsAt(cell, scope, board))
                        .toList());
    }
}
