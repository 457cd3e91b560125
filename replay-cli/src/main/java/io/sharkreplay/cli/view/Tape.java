package io.sharkreplay.cli.view;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/**
 * Events packed for the page, where tape.js unpacks them: six columns of zigzag varints, deflated, in Base64.
 *
 * <p>The first column counts the entries of each turn, and the others hold an entry's kind, shark, cell, value and
 * extra. A shark is stored as its distance from the one before, and a cell as its distance from where that shark last
 * moved to, so that most columns repeat a few small numbers.
 */
final class Tape {
    static final int MOVED = 0;
    static final int ATE = 1;
    static final int GREW = 2;
    static final int EVICTED = 3;
    static final int SMELL_DECAYED = 4;
    static final int SMELL_LAID = 5;

    /** No event: it tells the page the size and the meals of a shark that is about to swim into the window. */
    static final int ENTERED = 6;

    /** Added to the kind of an event that the other run lacks. */
    static final int DIFFERS = 8;

    private final ByteArrayOutputStream counts = new ByteArrayOutputStream();
    private final ByteArrayOutputStream kinds = new ByteArrayOutputStream();
    private final ByteArrayOutputStream sharks = new ByteArrayOutputStream();
    private final ByteArrayOutputStream cells = new ByteArrayOutputStream();
    private final ByteArrayOutputStream values = new ByteArrayOutputStream();
    private final ByteArrayOutputStream extras = new ByteArrayOutputStream();
    private final int[] lastCells;
    private int lastShark;
    private int entries;
    private int entriesBeforeTurn;
    private int turns;

    Tape(int sharkCount) {
        lastCells = new int[sharkCount + 1];
    }

    void add(int kind, boolean differs, int shark, int cell, int value, int extra) {
        write(kinds, differs ? kind + DIFFERS : kind);
        write(sharks, shark - lastShark);
        write(cells, cell - lastCells[shark]);
        write(values, kind == MOVED ? value - lastCells[shark] : value);
        write(extras, extra);
        lastShark = shark;
        if (kind == MOVED) {
            lastCells[shark] = cell;
        }
        entries++;
    }

    void endTurn() {
        write(counts, entries - entriesBeforeTurn);
        entriesBeforeTurn = entries;
        turns++;
    }

    int entries() {
        return entries;
    }

    int turns() {
        return turns;
    }

    String pack() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(packed)) {
            for (ByteArrayOutputStream column : List.of(counts, kinds, sharks, cells, values, extras)) {
                column.writeTo(deflated);
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static void write(ByteArrayOutputStream column, int number) {
        int rest = CodedOutputStream.encodeZigZag32(number);
        for (; (rest >>> 7) != 0; rest >>>= 7) {
            column.write(rest | 0x80);
        }
        column.write(rest);
    }
}
