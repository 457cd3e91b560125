package io.sharkreplay.cli.viewer;

import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Events packed for the page, where packed-events.js unpacks them: six columns of numbers.
 *
 * <p>The first column counts the entries of each turn, and the others hold an entry's kind, subject, cell, value and
 * extra. The kind of an event is its type's code, above two flags. The subject is the shark or the fish that its fields
 * start with, the cell is its {@code to} or {@code at}, and the value and the extra are its other fields in their order.
 *
 * <p>A subject is stored as its distance from the one before, and a cell as its distance from where that subject last
 * moved to, so that most columns repeat a few small numbers.
 */
final class PackedEvents {
    // These two are no events. They tell the page of a piece that is about to swim into the window.
    private static final int SHARK_ENTERED = 0;
    private static final int FISH_ENTERED = -1;

    private static final int DIFFERS = 1;
    private static final int NAMES_NO_CELL = 2;
    private static final int FLAG_BITS = 2;

    private final IntStream.Builder counts = IntStream.builder();
    private final IntStream.Builder kinds = IntStream.builder();
    private final IntStream.Builder subjects = IntStream.builder();
    private final IntStream.Builder cells = IntStream.builder();
    private final IntStream.Builder values = IntStream.builder();
    private final IntStream.Builder extras = IntStream.builder();
    private final int[] lastCells;
    private int lastSubject;
    private int entries;
    private int entriesBeforeTurn;
    private int turns;

    PackedEvents(Board board) {
        lastCells = new int[Math.max(board.sharkCount(), board.fishCount()) + 1];
    }

    /**
     * Adds the first of these events.
     *
     * @param cell where it happens, also if it names no cell
     * @param differs whether the other run lacks it
     */
    void add(TurnEvents event, int cell, boolean differs) {
        EventType type = event.type(0);
        int subject = 0;
        int[] others = new int[2];
        for (int position = 0, found = 0; position < type.fields().size(); position++) {
            EventField field = type.fields().get(position);
            int value = event.value(0, position);
            if (position == 0 && (field == EventField.SHARK || field == EventField.FISH)) {
                subject = value;
            } else if (field == EventField.FROM) {
                others[found++] = value - lastCells[subject];
            } else if (!field.isCell()) {
                others[found++] = value;
            }
        }
        int flags = (differs ? DIFFERS : 0) | (event.cell(0) == WorldView.NO_CELL ? NAMES_NO_CELL : 0);
        add(type.code(), flags, subject, cell, others[0], others[1]);
        if (type.fields().contains(EventField.FROM)) {
            lastCells[subject] = cell;
        }
    }

    void sharkEnters(int shark, int from, int size, int eaten) {
        add(SHARK_ENTERED, 0, shark, from, size, eaten);
    }

    void fishEnters(int fish, int from, Heading facing) {
        add(FISH_ENTERED, 0, fish, from, facing.code(), 0);
    }

    private void add(int kind, int flags, int subject, int cell, int value, int extra) {
        kinds.add(kind << FLAG_BITS | flags);
        subjects.add(subject - lastSubject);
        cells.add(cell - lastCells[subject]);
        values.add(value);
        extras.add(extra);
        lastSubject = subject;
        entries++;
    }

    void endTurn() {
        counts.add(entries - entriesBeforeTurn);
        entriesBeforeTurn = entries;
        turns++;
    }

    int entries() {
        return entries;
    }

    int turns() {
        return turns;
    }

    /** Gives the packed text, once. */
    String pack() throws IOException {
        return Packing.ofNumbers(List.of(counts, kinds, subjects, cells, values, extras));
    }
}
