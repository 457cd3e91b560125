package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Names the parts of a game's state that a watched or traced run does not show, and that a solver would need to play on. */
final class UnseenState {
    private UnseenState() {}

    /** The missing parts, in words for people; empty if the run shows its whole state. */
    static List<String> of(RunHeader run, GameFacts facts) {
        Schema schema = run.scenario().board().schema();
        List<String> missing = new ArrayList<>();
        if (!schema.isEmpty()) {
            for (String name : new TreeSet<>(run.hidden())) {
                int dot = name.indexOf('.');
                String layer = dot < 0 ? name : name.substring(0, dot);
                missing.add(schema.text("layer." + layer).orElse(layer)
                        + (dot < 0 ? "" : " (" + schema.title(Attribute.named(name.substring(dot + 1))) + ")"));
            }
        } else if (!run.shows(Aspect.EVENTS)) {
            for (Aspect aspect : neededAspects(run.scenario().board(), facts)) {
                if (!run.shows(aspect)) {
                    missing.add(Messages.get("game.unseen." + aspect));
                }
            }
        }
        return missing;
    }

    private static Set<Aspect> neededAspects(Board board, GameFacts facts) {
        Set<Aspect> needed = facts.step() == GameFacts.Step.MEAL
                ? EnumSet.of(Aspect.MEALS, Aspect.SIZES)
                : EnumSet.of(Aspect.SHARKS);
        if (facts.hasSmells()) {
            needed.add(Aspect.SMELLS);
        }
        if (board.sharkCount() > 0 && board.sharkHeading(1) != Heading.NONE) {
            needed.add(Aspect.FACINGS);
        }
        if (facts.events().contains(EventType.SCORED)) {
            needed.add(Aspect.SCORE);
        }
        if (board.fishCount() > 0) {
            needed.add(Aspect.EVENTS);
        }
        return needed;
    }
}
