package io.sharkreplay.cli.report;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.Evicted;
import io.sharkreplay.proto.Moved;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import java.util.ArrayList;
import java.util.List;

/** Events in plain words. */
public final class EventText {
    private static final int MOST_LISTED = 40;

    private EventText() {}

    public static String of(Event event) {
        return switch (EventType.of(event)) {
            case MOVED -> of(event.getMoved());
            case ATE ->
                Messages.get(
                        "event.ate",
                        event.getAte().getShark(),
                        cell(event.getAte().getAt()),
                        event.getAte().getFishSize());
            case GREW ->
                Messages.get(
                        event.getGrew().getEaten() == 0 ? "event.grew" : "event.grewKeepingMeals",
                        event.getGrew().getShark(),
                        event.getGrew().getSize(),
                        event.getGrew().getEaten());
            case EVICTED -> of(event.getEvicted());
            case SMELL_DECAYED ->
                Messages.get(
                        "event.smellDecayed",
                        event.getSmellDecayed().getShark(),
                        cell(event.getSmellDecayed().getAt()));
            case SMELL_LAID ->
                Messages.get(
                        "event.smellLaid",
                        event.getSmellLaid().getShark(),
                        cell(event.getSmellLaid().getAt()),
                        event.getSmellLaid().getTurns());
        };
    }

    /** An indented line for each of the first events, and one that counts the rest. */
    public static List<String> list(List<Event> events) {
        List<String> lines = new ArrayList<>();
        events.stream().limit(MOST_LISTED).forEach(event -> lines.add("  " + of(event)));
        if (events.size() > MOST_LISTED) {
            lines.add("  " + Messages.get("event.more", events.size() - MOST_LISTED));
        }
        return events.isEmpty() ? List.of("  " + Messages.get("event.none")) : lines;
    }

    private static String of(Moved moved) {
        Direction facing = Direction.ofCode(moved.getFacingValue());
        return Messages.get(
                facing == Direction.NONE
                        ? "event.movedUnseen"
                        : goesTheWayItFaces(moved, facing) ? "event.moved" : "event.movedFacing",
                moved.getShark(),
                cell(moved.getFrom()),
                cell(moved.getTo()),
                Messages.get("world.direction." + facing));
    }

    private static boolean goesTheWayItFaces(Moved moved, Direction facing) {
        int down = Integer.signum(moved.getTo().getRow() - moved.getFrom().getRow());
        int across = Integer.signum(moved.getTo().getCol() - moved.getFrom().getCol());
        return down * Board.MAX_SIZE + across == facing.offset(Board.MAX_SIZE);
    }

    private static String of(Evicted evicted) {
        return evicted.getBy() == 0 || !evicted.hasAt()
                ? Messages.get("event.evictedUnseen", evicted.getShark())
                : Messages.get("event.evicted", evicted.getShark(), evicted.getBy(), cell(evicted.getAt()));
    }

    private static String cell(Cell cell) {
        return Messages.cell(cell.getRow(), cell.getCol());
    }
}
