package io.sharkreplay.cli.report;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.WorldView;
import java.util.List;

/**
 * The reasons for a turn in which two runs agree on every move, and differ in a smell.
 *
 * @param before the board that both runs had before the turn
 * @param after either run's board after it
 */
record SmellReasons(WorldView before, WorldView after) {
    static boolean isSmell(Event event) {
        return event.hasSmellLaid() || event.hasSmellDecayed();
    }

    /** {@code ofShark} is the game's explanation of the event's shark, which ends with the smell that it lays. */
    List<String> explain(Event event, List<String> ofShark) {
        Cell at = event.hasSmellLaid()
                ? event.getSmellLaid().getAt()
                : event.getSmellDecayed().getAt();
        int cell = at.getRow() * before.size() + at.getCol();
        String name = Messages.cell(at.getRow(), at.getCol());
        if (event.hasSmellLaid() && !ofShark.isEmpty()) {
            int shark = event.getSmellLaid().getShark();
            if (after.isOnBoard(shark) && after.sharkCell(shark) == cell) {
                return List.of(Messages.get("difference.smell.layer", shark, name), ofShark.get(ofShark.size() - 1));
            }
        }
        int owner = before.smellOwner(cell);
        if (owner == 0) {
            return List.of(Messages.get("difference.smell.none", name));
        }
        int left = before.smellTurnsLeft(cell);
        return left > 1
                ? List.of(
                        Messages.get("difference.smell.stays", owner, name, left),
                        Messages.get("difference.smell.rule"))
                : List.of(Messages.get("difference.smell.runsOut", owner, name));
    }
}
