package io.sharkreplay.internal.codec;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Ending;
import io.sharkreplay.internal.log.LogException;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Look.Form;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How a file numbers the constants of an enum: from 1, in the order given here, which must never change. */
record EnumCodes<T>(List<T> constants, RecordFault whenUnknown) {
    /** No list of codes in a file is longer, whatever later versions add. */
    static final int MOST = 1000;

    static final EnumCodes<EventType> EVENT_TYPES =
            new EnumCodes<>(List.of(EventType.values()), RecordFault.UNKNOWN_EVENT_TYPE);
    static final EnumCodes<Aspect> ASPECTS = new EnumCodes<>(
            List.of(
                    Aspect.EVENTS,
                    Aspect.MEALS,
                    Aspect.SHARKS,
                    Aspect.SMELLS,
                    Aspect.FACINGS,
                    Aspect.SIZES,
                    Aspect.SCORE,
                    Aspect.LAYERS),
            RecordFault.UNKNOWN_VALUE);
    static final EnumCodes<Ending> ENDINGS = new EnumCodes<>(
            List.of(Ending.FINISHED, Ending.TURN_LIMIT, Ending.NO_END, Ending.STOPPED), RecordFault.UNKNOWN_VALUE);
    static final EnumCodes<Form> FORMS = new EnumCodes<>(
            List.of(
                    Form.AMOUNT,
                    Form.SIZED,
                    Form.OWNER,
                    Form.LIFETIME,
                    Form.NUMBERED,
                    Form.PLAIN,
                    Form.TOTAL,
                    Form.COLUMN),
            RecordFault.UNKNOWN_VALUE);

    int encode(T constant) {
        return constants.indexOf(constant) + 1;
    }

    /** In rising order, so that equal sets give equal bytes. */
    List<Long> encodeAll(Collection<T> some) {
        List<Long> codes = new ArrayList<>();
        for (T constant : constants) {
            if (some.contains(constant)) {
                codes.add((long) encode(constant));
            }
        }
        return codes;
    }

    T decode(long code) throws LogException {
        if (code < 1 || code > constants.size()) {
            throw whenUnknown.ofFile(code);
        }
        return constants.get((int) code - 1);
    }

    Set<T> decodeAll(List<Long> codes) throws LogException {
        Set<T> some = new HashSet<>();
        for (long code : codes) {
            some.add(decode(code));
        }
        return some;
    }
}
