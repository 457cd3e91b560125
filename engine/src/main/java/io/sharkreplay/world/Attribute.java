package io.sharkreplay.world;

/** An integer that each piece of a layer has, such as its mass. Immutable. */
public final class Attribute {
    /** The way a piece faces, as a {@link Heading#code()}. It is drawn as an arrow, and JSON gives the heading's name. */
    public static final Attribute FACING = new Attribute("facing");

    private final String name;

    private Attribute(String name) {
        this.name = Names.checked(name);
    }

    /** The attribute with this name. The name {@code facing} gives {@link #FACING}. */
    public static Attribute named(String name) {
        return name.equals(FACING.name) ? FACING : new Attribute(name);
    }

    /** Its name in JSON, and in the keys of its texts. */
    public String name() {
        return name;
    }

    /** Whether this is {@link #FACING}. */
    public boolean isFacing() {
        return equals(FACING);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Attribute attribute && attribute.name.equals(name);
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
