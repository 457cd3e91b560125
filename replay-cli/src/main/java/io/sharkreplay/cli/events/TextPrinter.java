package io.sharkreplay.cli.events;

import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;

/** A sentence for each event. */
public record TextPrinter(Terminal terminal, GameFacts facts) implements EventPrinter {
    @Override
    public void print(TurnEvents events, int index) {
        terminal.println(Messages.get("cli.eventLine", events.turn(), EventText.of(events, index, facts)));
    }

    @Override
    public void flush() throws IOException {
        terminal.flush();
    }
}
