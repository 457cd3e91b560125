package io.sharkreplay.world;

/**
 * One named part of a game's state: a {@link Grid}, some {@link Pieces} or a {@link Counter}. A layer is only a declaration,
 * which a game keeps in a constant; the values are in a {@link WorldView}. Immutable.
 *
 * <p>Layers are equal when they hold the same kind of state under the same names, whatever their looks.
 */
public abstract sealed class Layer permits Grid, Pieces, Counter {
    private final String name;
    private final Look look;

    /** Where a schema last found it. Only a guess, which {@link Schema#indexOf} checks, so threads may race on it. */
    int likelyIndex;

    Layer(String name, Look look) {
        this.name = Names.checked(name);
        this.look = look;
        if (look.form().kind() != getClass()) {
            throw WorldErrors.about("world.wrongLook", name, look.form());
        }
    }

    /** Its name in JSON, and in the keys of its texts. */
    public final String name() {
        return name;
    }

    /** How it is drawn. */
    public final Look look() {
        return look;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Layer layer
                && layer.look.form().kind() == look.form().kind()
                && layer.name.equals(name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
