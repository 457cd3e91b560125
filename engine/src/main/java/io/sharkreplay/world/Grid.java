package io.sharkreplay.world;

/** A layer with an integer on each cell, such as the water in each basket. */
public final class Grid extends Layer {
    private Grid(String name, Look look) {
        super(name, look);
    }

    /** A grid that is drawn as numbers on shaded cells. A name is up to 32 ASCII letters and digits, the first in lower case. */
    public static Grid named(String name) {
        return new Grid(name, Look.of(Look.Form.AMOUNT));
    }

    /** This layer, with another look. */
    public Grid looking(Look look) {
        return new Grid(name(), look);
    }
}
