package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Packs the events that can change what a part of a run looks like, and counts what the part leaves out. */
final class WindowRecorder implements EventSink {
    /** A contest's board has at most 400 sharks with three events a turn, so its 1000 turns always fit. */
    static final int MOST_EVENTS = 2_000_000;

    static final int MOST_TURNS = 100_000;

    private final WorldView world;
    private final Window window;
    private final PackedEvents events;
    private final Marked marked;
    private final RunHeader header;
    private final PackedFigures figures = new PackedFigures();
    private int fishLeft;
    private int position;
    private int outside;

    /** The positions of the events of one turn that the other run lacks. */
    record Marked(int turn, BitSet positions) {
        static Marked none() {
            return new Marked(-1, new BitSet());
        }
    }

    private WindowRecorder(Cursor cursor, Window window, Marked marked) {
        this.window = window;
        this.marked = marked;
        world = cursor.world();
        header = cursor.header();
        events = new PackedEvents(world.board().sharkCount());
        fishLeft = (int) IntStream.range(0, world.board().cellCount())
                .filter(cell -> world.fishAt(cell) != 0)
                .count();
    }

    /**
     * Plays a cursor that stands before the part's first turn, and writes the fields.
     *
     * @throws IllegalArgumentException if the part is too large for a page
     */
    static void write(String name, Cursor cursor, PageRange range, Marked marked, Json out) throws IOException {
        WindowRecorder recorder = new WindowRecorder(cursor, range.window(), marked);
        PackedEvents events = recorder.events;
        recorder.count();
        while (cursor.world().turn() < range.to() && cursor.advance(recorder)) {
            events.endTurn();
            recorder.count();
            if (events.entries() > MOST_EVENTS || events.turns() > MOST_TURNS) {
                int lastThatFits = Math.max(cursor.world().turn() - 1, range.from());
                throw new IllegalArgumentException(
                        Messages.get("view.tooLong", name, MOST_EVENTS, MOST_TURNS, range.from(), lastThatFits));
            }
        }
        out.put("turns", events.turns()).put("events", events.pack()).put("figures", recorder.figures.pack());
    }

    private void count() {
        figures.add(world.sharksLeft(), fishLeft, knownSize(1), world.sharkEaten(1), outside);
        position = 0;
        outside = 0;
    }

    /** A trace's world starts with the board's sizes, which say nothing of a program whose sizes were not seen. */
    private int knownSize(int shark) {
        int size = world.sharkSize(shark);
        return header.shows(Aspect.SIZES) || size != world.board().sharkSize(shark) ? size : 0;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        if (shows(to) && !showsShark(shark) && world.isOnBoard(shark)) {
            events.add(PackedEvents.ENTERED, false, shark, from, knownSize(shark), world.sharkEaten(shark));
        }
        take(shows(to) || showsShark(shark), PackedEvents.MOVED, shark, to, from, facing.code());
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        fishLeft -= world.fishAt(at) == 0 ? 0 : 1;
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
        boolean isSmell = kind == PackedEvents.SMELL_DECAYED || kind == PackedEvents.SMELL_LAID;
        boolean wasObserved = !isSmell || header.shows(Aspect.SMELLS);
        if (wasObserved && !shown) {
            outside++;
        } else if (wasObserved) {
            boolean differs =
                    world.turn() == marked.turn() && marked.positions().get(position);
            events.add(kind, differs, shark, cell, value, extra);
        }
        position++;
    }

    private boolean shows(int cell) {
        return window.contains(cell, world.board());
    }

    private boolean showsShark(int shark) {
        return shows(world.sharkCell(shark));
    }
}
