package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.Recording;
import java.util.List;

/**
 * The part of a run in which its state goes wrong, and the variables that then hold what is wrong.
 *
 * @param span from a hit at which the state was right to the first at which it was wrong
 * @param gridParts by cell, the parts that lead to it in the main layer's variable; empty if that is no grid
 */
public record Focus(Recording.Span span, List<Place> wrong, List<List<Object>> gridParts) {
    /**
     * A wrong cell, piece or counter.
     *
     * @param cell {@link WorldView#NO_CELL} for a counter
     * @param parts a variable's name, then its fields and indexes. Those of a missing piece lead to its container
     */
    public record Place(String layer, int cell, List<Object> parts) {}
}
