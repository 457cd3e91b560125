package io.sharkreplay.world;

/** A layer that is one integer, such as a score. It starts at 0. */
public final class Counter extends Layer {
    private Counter(String name, Look look) {
        super(name, look);
    }

    /** A counter that is shown as a number beside the board. */
    public static Counter named(String name) {
        return new Counter(name, Look.of(Look.Form.TOTAL));
    }

    /** This layer, with another look. */
    public Counter looking(Look look) {
        return new Counter(name(), look);
    }
}
