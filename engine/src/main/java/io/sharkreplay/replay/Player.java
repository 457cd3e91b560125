package io.sharkreplay.replay;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the two runs of a {@link Differ}, with the events of its latest turn. */
final class Player {
    final Timeline run;
    final TurnEvents events;

    /** Only in a game with declared layers. */
    final @Nullable StateHash hash;

    private final EventSink listener;
    boolean running = true;

    Player(Timeline run, @Nullable StateHash hash) {
        this.run = run;
        this.hash = hash;
        events = new TurnEvents(run.world().size());
        listener = hash == null ? events : events.andThen(hash);
    }

    void play(int turn) throws IOException {
        events.reset(turn);
        if (hash != null) {
            hash.beginTurn();
        }
        running = running && run.advance(listener);
    }

    boolean isCutShort() {
        return !running && run.outcome().ending().isCutShort();
    }

    /** The position at which a phase of the latest turn begins; the number of events if it does not. */
    int startOf(int phase) {
        int index = 0;
        while (index < events.size()
                && (events.type(index) != EventType.PHASE_BEGAN || events.value(index, 0) != phase)) {
            index++;
        }
        return index;
    }

    /** This run's part of a difference, with the events at these positions. Its world is a copy. */
    Difference.Side side(List<Integer> positions) {
        TurnEvents kept = new TurnEvents(events.columns());
        kept.reset(events.turn());
        for (int position : positions) {
            events.send(position, kept);
        }
        // Messages are made on demand: a large board's turn can hold millions.
        List<Event> messages = new AbstractList<>() {
            @Override
            public Event get(int index) {
                return kept.get(index);
            }

            @Override
            public int size() {
                return kept.size();
            }
        };
        return new Difference.Side(messages, run.world().copy(), run.header());
    }
}
