package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Ending;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.world.EventType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How a file numbers the constants of an enum: from 1, in the order given here, which must never change. */
record Codes<T>(List<T> constants, String unknownKey) {
    static final Codes<EventType> EVENT_TYPES = new Codes<>(
            List.of(
                    EventType.MOVED,
                    EventType.ATE,
                    EventType.GREW,
                    EventType.EVICTED,
                    EventType.SMELL_DECAYED,
                    EventType.SMELL_LAID),
            "replay.unknownEventType");
    static final Codes<Aspect> ASPECTS =
            new Codes<>(List.of(Aspect.EVENTS, Aspect.MEALS, Aspect.SHARKS, Aspect.SMELLS), "replay.unknownValue");
    static final Codes<Ending> ENDINGS = new Codes<>(
            List.of(Ending.FINISHED, Ending.TURN_LIMIT, Ending.NO_END, Ending.STOPPED), "replay.unknownValue");

    int encode(T constant) {
        return constants.indexOf(constant) + 1;
    }

    /** In rising order, so that equal sets give equal bytes. */
    List<Integer> encodeAll(Collection<T> some) {
        return some.stream().map(this::encode).sorted().toList();
    }

    T decode(int code) throws LogException {
        if (code < 1 || code > constants.size()) {
            throw LogException.unsupported(unknownKey, code);
        }
        return constants.get(code - 1);
    }

    Set<T> decodeAll(List<Integer> codes) throws LogException {
        Set<T> some = new HashSet<>();
        for (int code : codes) {
            some.add(decode(code));
        }
        return some;
    }
}
