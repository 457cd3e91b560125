package io.sharkreplay.cli.report;

import io.sharkreplay.cli.events.EventPrinter;
import io.sharkreplay.cli.events.Phases;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;

/** A line with a sentence for each event. */
public record TextPrinter(Terminal terminal, EventText text) implements EventPrinter {
    @Override
    public void print(TurnEvents events, int index, int phase) {
        String sentence = text.of(events, index, phase);
        terminal.println(
                phase == Phases.NONE
                        ? Messages.get("cli.eventLine", events.turn(), sentence)
                        : Messages.get("cli.eventLineInPhase", events.turn(), text.phaseTitle(phase), sentence));
    }

    @Override
    public void flush() throws IOException {
        terminal.flush();
    }
}
