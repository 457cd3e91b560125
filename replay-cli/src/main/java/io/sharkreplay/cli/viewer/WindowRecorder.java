package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;

/** Puts on a {@link PackedEvents} the events that can change what a part of a run looks like. */
final class WindowRecorder implements EventSink {
    /** A contest's board has at most 400 sharks with three events a turn, so its 1000 turns always fit. */
    static final int MOST_EVENTS = 2_000_000;

    static final int MOST_TURNS = 100_000;

    private final WorldView world;
    private final Window window;
    private final PackedEvents events;
    private final Marked marked;
    private int position;

    /** The positions of the events of one turn that the other run lacks. */
    record Marked(int turn, BitSet positions) {
        static Marked none() {
            return new Marked(-1, new BitSet());
        }
    }

    private WindowRecorder(WorldView world, Window window, Marked marked) {
        this.world = world;
        this.window = window;
        this.marked = marked;
        events = new PackedEvents(world.board().sharkCount());
    }

    /**
     * Plays a cursor that stands before the part's first turn.
     *
     * @throws IllegalArgumentException if the part is too large for a page
     */
    static PackedEvents record(String name, Cursor cursor, PageRange range, Marked marked) throws IOException {
        WindowRecorder recorder = new WindowRecorder(cursor.world(), range.window(), marked);
        while (cursor.world().turn() < range.to() && cursor.advance(recorder)) {
            recorder.events.endTurn();
            recorder.position = 0;
            if (recorder.events.entries() > MOST_EVENTS || recorder.events.turns() > MOST_TURNS) {
                int lastThatFits = Math.max(cursor.world().turn() - 1, range.from());
                throw new IllegalArgumentException(
                        Messages.get("view.tooLong", name, MOST_EVENTS, MOST_TURNS, range.from(), lastThatFits));
            }
        }
        return recorder.events;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        if (shows(to) && !showsShark(shark) && world.isOnBoard(shark)) {
            events.add(PackedEvents.ENTERED, false, shark, from, world.sharkSize(shark), world.sharkEaten(shark));
        }
        take(shows(to) || showsShark(shark), PackedEvents.MOVED, shark, to, from, facing.code());
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        take(shows(at) || showsShark(shark), PackedEvents.ATE, shark, at, fishSize, 0);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        take(showsShark(shark), PackedEvents.GREW, shark, world.sharkCell(shark), size, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        boolean seen = at != WorldView.NO_CELL;
        int cell = seen ? at : world.sharkCell(shark);
        take(shows(cell) || showsShark(shark), PackedEvents.EVICTED, shark, cell, seen ? by : 0, 0);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        take(shows(at), PackedEvents.SMELL_DECAYED, shark, at, 0, 0);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        take(shows(at), PackedEvents.SMELL_LAID, shark, at, turns, 0);
    }

    private void take(boolean shown, int kind, int shark, int cell, int value, int extra) {
        if (shown) {
            boolean differs =
                    world.turn() == marked.turn() && marked.positions().get(position);
            events.add(kind, differs, shark, cell, value, extra);
        }
        position++;
    }

    private boolean shows(int cell) {
        return window.contains(cell, world.size());
    }

    private boolean showsShark(int shark) {
        return shows(world.sharkCell(shark));
    }
}
