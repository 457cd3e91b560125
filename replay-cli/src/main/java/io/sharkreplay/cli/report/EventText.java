package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Events in plain words. text.js chooses a page's sentences in the same way. */
public final class EventText {
    private static final int MOST_LISTED = 40;

    private EventText() {}

    /** In the game's own words, if it has any and the event has all the fields that they name. */
    public static String of(TurnEvents events, int index, GameFacts facts) {
        List<EventField> fields = events.type(index).fields();
        Object[] words = new Object[fields.size()];
        Optional<String> own = facts.sentence(events.type(index));
        for (int position = 0; position < words.length; position++) {
            int value = events.value(index, position);
            words[position] = word(fields.get(position), value, events.columns());
            if (own.isPresent()
                    && !fields.get(position).isKnown(value)
                    && own.get().contains("{" + position)) {
                own = Optional.empty();
            }
        }
        return own.isPresent()
                ? Style.printable(Messages.fill(own.get(), words))
                : Messages.get("event." + key(events, index), words);
    }

    /** An indented line for each of the first events at these positions, and one that counts the rest. */
    public static List<String> list(TurnEvents events, int[] positions, GameFacts facts) {
        return list(positions.length, i -> of(events, positions[i], facts));
    }

    /** Likewise, for messages. */
    public static List<String> list(List<Event> events, GameFacts facts) {
        return list(events.size(), i -> of(TurnEvents.of(events.subList(i, i + 1), Board.MAX_SIZE), 0, facts));
    }

    private static List<String> list(int count, IntFunction<String> text) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(count, MOST_LISTED); i++) {
            lines.add("  " + text.apply(i));
        }
        if (count > MOST_LISTED) {
            lines.add("  " + Messages.get("event.more", count - MOST_LISTED));
        }
        return count == 0 ? List.of("  " + Messages.get("event.none")) : lines;
    }

    private static Object word(EventField field, int value, int columns) {
        if (field.isCell()) {
            return Messages.cellNumbered(value, columns);
        }
        return field == EventField.FACING ? Messages.get("world.direction." + Heading.ofCode(value)) : value;
    }

    /** A type's sentence is under its label. Three have others, for where that one would not be true. */
    private static String key(TurnEvents events, int index) {
        EventType type = events.type(index);
        return type.label()
                + switch (type) {
                    case MOVED ->
                        movedVariant(
                                events.value(index, 1),
                                events.value(index, 2),
                                Direction.ofCode(events.value(index, 3)),
                                events.columns());
                    case GREW -> events.value(index, 2) == 0 ? "" : ".keepingMeals";
                    case EVICTED ->
                        events.value(index, 1) == 0 || events.cell(index) == WorldView.NO_CELL ? ".unseen" : "";
                    default -> "";
                };
    }

    private static String movedVariant(int from, int to, Direction facing, int columns) {
        if (facing == Direction.NONE) {
            return ".unseen";
        }
        int down = Integer.signum(to / columns - from / columns);
        int across = Integer.signum(to % columns - from % columns);
        return down * Board.MAX_SIZE + across == facing.offset(Board.MAX_SIZE) ? "" : ".facing";
    }
}
