package io.sharkreplay.world;

import io.sharkreplay.proto.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Collects the events of one turn without allocating, to compare them or to give them out as protobuf messages. */
public final class TurnEvents implements EventSink {
    // An event is three ints: shark << 6 | facing << 3 | type, and its two other fields.
    private static final int WIDTH = 3;
    private static final int SHARK_SHIFT = 6;
    private static final int FACING_SHIFT = 3;
    private static final int MASK = 7;
    private static final EventType[] TYPES = EventType.values();

    private final int boardSize;
    private int[] data = new int[16 * WIDTH];
    private int length;
    private int turn;

    /** An empty collection for a board of this size. */
    public TurnEvents(int boardSize) {
        this.boardSize = boardSize;
    }

    /** Forgets all events. Those that follow belong to {@code turn}. */
    public void reset(int turn) {
        this.turn = turn;
        length = 0;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        add(EventType.MOVED, shark, facing.code(), from, to);
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        add(EventType.ATE, shark, 0, at, fishSize);
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        add(EventType.GREW, shark, 0, size, eaten);
    }

    @Override
    public void evicted(int shark, int by, int at) {
        add(EventType.EVICTED, shark, 0, by, at);
    }

    @Override
    public void smellDecayed(int shark, int at) {
        add(EventType.SMELL_DECAYED, shark, 0, at, 0);
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        add(EventType.SMELL_LAID, shark, 0, at, turns);
    }

    /** The number of events. */
    public int size() {
        return length / WIDTH;
    }

    /** The type of the event at this position. */
    public EventType type(int index) {
        return TYPES[data[offset(index)] & MASK];
    }

    /** The shark that the event at this position is about. */
    public int shark(int index) {
        return data[offset(index)] >> SHARK_SHIFT;
    }

    /** The cell where the event at this position happens or, for a move, ends; {@link WorldView#NO_CELL} if it has none. */
    public int cell(int index) {
        return switch (type(index)) {
            case MOVED, EVICTED -> data[offset(index) + 2];
            case ATE, SMELL_DECAYED, SMELL_LAID -> data[offset(index) + 1];
            case GREW -> WorldView.NO_CELL;
        };
    }

    /** Whether this cell is the {@code from}, {@code to} or {@code at} of the event at this position. */
    public boolean touches(int index, int cell) {
        return cell(index) == cell || (type(index) == EventType.MOVED && data[offset(index) + 1] == cell);
    }

    /** The event at this position, as a new message. */
    public Event get(int index) {
        EventMessages message = new EventMessages(turn, boardSize);
        send(index, message);
        return message.build();
    }

    /** All events in their order, as new messages. */
    public List<Event> toList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    /** Gives the event at this position to a sink. */
    public void send(int index, EventSink sink) {
        int at = offset(index);
        int shark = shark(index);
        int first = data[at + 1];
        int second = data[at + 2];
        switch (type(index)) {
            case MOVED -> sink.moved(shark, first, second, Direction.ofCode((data[at] >> FACING_SHIFT) & MASK));
            case ATE -> sink.ate(shark, first, second);
            case GREW -> sink.grew(shark, first, second);
            case EVICTED -> sink.evicted(shark, first, second);
            case SMELL_DECAYED -> sink.smellDecayed(shark, first);
            case SMELL_LAID -> sink.smellLaid(shark, first, second);
        }
    }

    /** Whether any event is of one of these types. */
    public boolean hasAny(Set<EventType> types) {
        for (int index = 0; index < size(); index++) {
            if (types.contains(type(index))) {
                return true;
            }
        }
        return false;
    }

    /** Whether both hold the same events in the same order. */
    public boolean sameSequenceAs(TurnEvents other) {
        return Arrays.equals(data, 0, length, other.data, 0, other.length);
    }

    /** The positions, ascending, of the events of these types that {@code other} lacks. Order does not count. */
    public List<Integer> missingFrom(TurnEvents other, Set<EventType> types) {
        List<Integer> theirs = other.sorted(types);
        List<Integer> missing = new ArrayList<>();
        int next = 0;
        for (int index : sorted(types)) {
            while (next < theirs.size() && compare(index, other, theirs.get(next)) > 0) {
                next++;
            }
            if (next < theirs.size() && compare(index, other, theirs.get(next)) == 0) {
                next++;
            } else {
                missing.add(index);
            }
        }
        missing.sort(null);
        return missing;
    }

    private List<Integer> sorted(Set<EventType> types) {
        List<Integer> positions = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (types.contains(type(index))) {
                positions.add(index);
            }
        }
        positions.sort((left, right) -> compare(left, this, right));
        return positions;
    }

    private int compare(int index, TurnEvents other, int otherIndex) {
        int mine = index * WIDTH;
        int theirs = otherIndex * WIDTH;
        return Arrays.compare(data, mine, mine + WIDTH, other.data, theirs, theirs + WIDTH);
    }

    private int offset(int index) {
        return Objects.checkIndex(index, size()) * WIDTH;
    }

    @SuppressWarnings("EnumOrdinal") // The number never leaves this object.
    private void add(EventType type, int shark, int facing, int first, int second) {
        if (length == data.length) {
            data = Arrays.copyOf(data, (size() + size() / 2) * WIDTH);
        }
        data[length] = shark << SHARK_SHIFT | facing << FACING_SHIFT | type.ordinal();
        data[length + 1] = first;
        data[length + 2] = second;
        length += WIDTH;
    }
}
