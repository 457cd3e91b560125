package io.sharkreplay.game;

import java.util.List;

/**
 * Why the rules do something.
 *
 * @param phase the name of the phase in which they do it, or {@code answer} for a step in making the answer
 * @param cells the cells concerned, the main one first
 * @param text a sentence in the display language
 */
public record Reason(String phase, List<Integer> cells, String text) {
    /** Copies the list. */
    public Reason {
        cells = List.copyOf(cells);
    }
}
