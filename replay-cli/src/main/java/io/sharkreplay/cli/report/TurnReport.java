package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One turn of one run: the board after it, and its events. */
public final class TurnReport {
    private final Terminal terminal;
    private final GameFacts facts;

    public TurnReport(Terminal terminal, GameFacts facts) {
        this.facts = facts;
        this.terminal = terminal;
    }

    /** Without a window, a large board is cropped around the action. */
    public void print(RunHeader header, int lastTurn, WorldView world, TurnEvents events, @Nullable Window asked) {
        Style style = terminal.style();
        Window window = window(world, events, asked);
        String title = style.bold(Messages.get("cli.turnOf", world.turn(), lastTurn)) + "  " + RunText.solver(header);
        int sharks = world.board().sharkCount();
        terminal.println((facts.hasOneShark()
                        ? title
                        : title + "  " + Messages.get("cli.sharksLeft", world.sharksLeft(), sharks))
                + "\n");
        BoardPicture picture = new BoardPicture(header, world, window, new BitSet(), new Notation(style, facts, 0));
        picture.lines().forEach(terminal::println);
        terminal.println("");
        BoardPicture.notes(picture).forEach(terminal::println);

        int[] shown = window.eventsWithin(events, world);
        terminal.println("\n"
                + style.bold(
                        shown.length == events.size()
                                ? Messages.get("cli.events")
                                : Messages.get("cli.eventsInWindow", shown.length, events.size())));
        EventText.list(events, shown, facts).forEach(terminal::println);
    }

    /** The part of the board that is shown. */
    public static Window window(WorldView world, TurnEvents events, @Nullable Window asked) {
        return asked != null ? asked : Window.around(action(world, events), world.board());
    }

    /** Where a shark leaves the board if one does, else the first shark. */
    private static int action(WorldView world, TurnEvents events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.shark(i) != 0
                    && !world.isOnBoard(events.shark(i))
                    && events.type(i) != EventType.SMELL_DECAYED
                    && events.type(i) != EventType.MOVED) {
                return world.sharkCell(events.shark(i));
            }
        }
        return world.sharksLeft() == 0 ? 0 : world.sharkCell(world.nextShark(0));
    }
}
