package io.sharkreplay.rules;

import io.sharkreplay.game.Reason;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what the rules say through {@link Position#because}. */
final class Explanation {
    private final Set<String> keys = new HashSet<>();
    private final List<Reason> reasons = new ArrayList<>();
    private final @Nullable Texts texts;
    private final int columns;
    private String rule = "";

    private Explanation(@Nullable Texts texts, int columns) {
        this.texts = texts;
        this.columns = columns;
    }

    /** Collects sentences, about a board with so many columns. */
    static Explanation inWords(Texts texts, int columns) {
        return new Explanation(texts, columns);
    }

    /** Collects only keys, which takes no more memory for a long run. */
    static Explanation ofKeys() {
        return new Explanation(null, 0);
    }

    void begin(String name) {
        rule = name;
    }

    void add(String key, List<Integer> cells, Object[] arguments) {
        keys.add(key);
        if (texts == null) {
            return;
        }
        List<Integer> concerned = new ArrayList<>(cells);
        Object[] words = new Object[arguments.length + 1];
        words[0] = cells.isEmpty() ? "" : Messages.cellNumbered(cells.get(0), columns);
        for (int i = 0; i < arguments.length; i++) {
            words[i + 1] = arguments[i];
            if (arguments[i] instanceof Heading way) {
                words[i + 1] = Messages.get("world.direction." + way.name());
            } else if (arguments[i] instanceof Piece piece) {
                words[i + 1] = Messages.cellNumbered(piece.cell(), columns);
                concerned.add(piece.cell());
            }
        }
        reasons.add(new Reason(rule, concerned, texts.get("why." + key, words)));
    }

    Set<String> keys() {
        return keys;
    }

    List<Reason> reasons() {
        return reasons;
    }
}
