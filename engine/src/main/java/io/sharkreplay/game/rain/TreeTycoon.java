package io.sharkreplay.game.rain;

import io.sharkreplay.rules.Field;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Look;
import java.util.List;

/** Codetree's twin of {@link Rain}, with trees for water and nutrients for clouds. It numbers its directions otherwise. */
public final class TreeTycoon extends Rain {
    private static final Field SIDE = Field.side("n", 3, 15);

    private static final List<Heading> ANTICLOCKWISE_FROM_RIGHT = List.of(
            Heading.RIGHT,
            Heading.UP_RIGHT,
            Heading.UP,
            Heading.UP_LEFT,
            Heading.LEFT,
            Heading.DOWN_LEFT,
            Heading.DOWN,
            Heading.DOWN_RIGHT);

    private static final String DROP = "M0-36L22 4a25 25 0 1 1-44 0z";

    /** For {@link java.util.ServiceLoader}. */
    public TreeTycoon() {
        super(
                "tree-tycoon",
                SIDE,
                Field.heading("d", 1, ANTICLOCKWISE_FROM_RIGHT),
                Field.amount("p", 1, 10).inContestAtMost(SIDE),
                WATER.looking(Look.shaded(130)),
                CLOUDS.looking(Look.pieces("+", DROP).withHue(35)));
    }
}
