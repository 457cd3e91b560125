package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Packs the events that can change what a part of a run looks like, and counts what the part leaves out. */
final class WindowRecorder extends EventCollector {
    /** A contest's board has at most 400 sharks with three events a turn, so its 1000 turns always fit. */
    static final int MOST_EVENTS = 2_000_000;

    static final int MOST_TURNS = 100_000;

    private final WorldView world;
    private final Window window;
    private final PackedEvents events;
    private final Marked marked;
    private final RunHeader header;
    private final PackedFigures figures = new PackedFigures();
    private final BitSet entered = new BitSet();

    /** Holds only the one at hand. */
    private final TurnEvents event;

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
        events = new PackedEvents(world.board());
        event = new TurnEvents(world.board().columns());
        fishLeft = (int) IntStream.range(0, world.board().cellCount())
                .filter(cell -> world.fishAt(cell) != 0)
                .count();
        fishLeft += (int) IntStream.rangeClosed(1, world.board().fishCount())
                .filter(this::isAlive)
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
        if (cursor.world().board().hasSpeeds()) {
            out.put("speeds", recorder.packSpeeds());
        }
    }

    private void count() {
        boolean hasShark = world.board().sharkCount() > 0;
        figures.add(
                world.sharksLeft(), fishLeft, hasShark ? knownSize(1) : 0, hasShark ? world.sharkEaten(1) : 0, outside);
        position = 0;
        outside = 0;
    }

    /** A trace's world starts with the board's sizes, which say nothing of a program whose sizes were not seen. */
    private int knownSize(int shark) {
        int size = world.sharkSize(shark);
        return header.showsSizes() || size != world.board().sharkSize(shark) ? size : 0;
    }

    @Override
    protected void add(EventType type, int subject, int first, int second, int facing) {
        event.reset(world.turn());
        type.send(event, subject, first, second, facing);
        if (wasObserved(type)) {
            take(type, type.fields().get(0) == EventField.FISH ? subject : 0);
        }
        position++;
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        fishLeft -= world.fishAt(at) == 0 ? 0 : 1;
        super.ate(shark, at, fishSize);
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        fishLeft -= isAlive(fish) ? 1 : 0;
        super.fishEaten(shark, fish, at);
    }

    private boolean wasObserved(EventType type) {
        return isSmell(type) ? header.shows(Aspect.SMELLS) : type != EventType.SCORED || header.shows(Aspect.SCORE);
    }

    private void take(EventType type, int fish) {
        int shark = isSmell(type) ? 0 : event.shark(0);
        int before = shark != 0 ? world.sharkCell(shark) : fish != 0 ? world.fishCell(fish) : WorldView.NO_CELL;
        int cell = event.cell(0) == WorldView.NO_CELL ? before : event.cell(0);
        if (cell != WorldView.NO_CELL && !shows(cell) && !shows(before) && !eatsFishOfPage(type)) {
            outside++;
            return;
        }
        if (type.fields().contains(EventField.TO) && !shows(before)) {
            if (shark != 0 && world.isOnBoard(shark)) {
                events.sharkEnters(shark, before, knownSize(shark), world.sharkEaten(shark));
                entered.set(shark);
            } else if (fish != 0 && isAlive(fish)) {
                events.fishEnters(fish, before, world.fishHeading(fish));
            }
        }
        events.add(
                event, cell, world.turn() == marked.turn() && marked.positions().get(position));
    }

    /** A wrong run may have a fish eaten far from where it is. */
    private boolean eatsFishOfPage(EventType type) {
        return type == EventType.FISH_EATEN && shows(world.fishCell(event.value(0, 1)));
    }

    /** By shark, and only for those that come onto the page: a large board has far more. */
    private String packSpeeds() throws IOException {
        IntStream.Builder speeds = IntStream.builder();
        for (int shark = 0; shark <= world.board().sharkCount(); shark++) {
            speeds.add(entered.get(shark) ? world.board().sharkSpeed(shark) : 0);
        }
        return Packing.ofNumbers(List.of(speeds));
    }

    private static boolean isSmell(EventType type) {
        return type == EventType.SMELL_DECAYED || type == EventType.SMELL_LAID;
    }

    /** Only a run that shows every event says where its numbered fish are. */
    private boolean isAlive(int fish) {
        return header.shows(Aspect.EVENTS) && world.fishCell(fish) != WorldView.NO_CELL;
    }

    private boolean shows(int cell) {
        return cell != WorldView.NO_CELL && window.contains(cell, world.board());
    }
}
