package io.sharkreplay.game.firestorm;

/** Codetree's twin of {@link Firestorm}. It moves the four quadrants of a block clockwise, without turning them. */
public final class Glacier extends Firestorm {
    /** For {@link java.util.ServiceLoader}. */
    public Glacier() {
        super("glacier", Rotation.OF_QUADRANTS, Rotation.OF_CELLS);
    }
}
