package io.sharkreplay.world;

import java.util.List;

/** A layer of {@link Piece}s, each with a cell and attributes. Pieces can be put and taken at any time, and can share a cell. */
public final class Pieces extends Layer {
    /** The most attributes of one layer. */
    public static final int MAX_ATTRIBUTES = 8;

    private final boolean isNumbered;
    private final List<Attribute> attributes;

    private Pieces(String name, Look look, boolean isNumbered, List<Attribute> attributes) {
        super(name, look);
        this.isNumbered = isNumbered;
        this.attributes = Names.distinct(attributes, MAX_ATTRIBUTES, "world.tooManyAttributes", "id", "row", "col");
    }

    /** Pieces that are told apart only by their cells and attributes: two states are compared as multisets. */
    public static Pieces anonymous(String name, Attribute... attributes) {
        return new Pieces(name, Look.of(Look.Form.PLAIN).withSign("o"), false, List.of(attributes));
    }

    /** Pieces whose {@link Piece#id() ids} are part of the state. */
    public static Pieces numbered(String name, Attribute... attributes) {
        return new Pieces(name, Look.of(Look.Form.NUMBERED).withSign("@"), true, List.of(attributes));
    }

    /** This layer, with another look. */
    public Pieces looking(Look look) {
        return new Pieces(name(), look, isNumbered, attributes);
    }

    /** This layer with only those of its attributes that are in the list: a view of it, for reading and comparing. */
    public Pieces narrowedTo(List<Attribute> kept) {
        return kept.containsAll(attributes)
                ? this
                : new Pieces(
                        name(),
                        look(),
                        isNumbered,
                        attributes.stream().filter(kept::contains).toList());
    }

    /** Whether the pieces' ids are part of the state. */
    public boolean isNumbered() {
        return isNumbered;
    }

    /** The attributes, in the order in which their values are given. */
    public List<Attribute> attributes() {
        return attributes;
    }

    /**
     * The position of an attribute among {@link #attributes()}.
     *
     * @throws IllegalArgumentException if the layer has no such attribute
     */
    @SuppressWarnings("ReferenceEquality") // The rules pass their own constants, which saves comparing names.
    public int indexOf(Attribute attribute) {
        for (int index = 0; index < attributes.size(); index++) {
            if (attributes.get(index) == attribute) {
                return index;
            }
        }
        int index = attributes.indexOf(attribute);
        if (index < 0) {
            throw WorldErrors.about("world.noAttribute", this, attribute);
        }
        return index;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pieces pieces
                && super.equals(other)
                && pieces.isNumbered == isNumbered
                && pieces.attributes.equals(attributes);
    }

    @Override
    public int hashCode() {
        return super.hashCode() * 31 + attributes.hashCode();
    }
}
