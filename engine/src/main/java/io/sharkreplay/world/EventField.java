package io.sharkreplay.world;

/** A field of an event. {@link EventType#fields()} tells which ones a type has. */
public enum EventField {
    /** A shark's number, from 1. */
    SHARK("shark"),
    /** The cell where a move starts. */
    FROM("from"),
    /** The cell where a move ends. */
    TO("to"),
    /** The {@link Heading} after the event. */
    FACING("facing"),
    /** The cell where the event happens. */
    AT("at"),
    /** The size of the fish that is eaten. */
    FISH_SIZE("fishSize"),
    /** The shark's new size. */
    SIZE("size"),
    /** How many fish the shark has eaten towards its next size. */
    EATEN("eaten"),
    /** The number of the shark that wins the cell. */
    BY("by"),
    /** How many turns a smell lasts. */
    TURNS("turns"),
    /** A fish's number, from 1. */
    FISH("fish"),
    /** The angler's column. */
    COL("col"),
    /** The points that are added to the score. */
    POINTS("points"),
    /** A position among {@link Schema#phases()}. */
    PHASE("phase"),
    /** A position among {@link Schema#layers()}. */
    LAYER("layer"),
    /** A {@link Piece#id()}. */
    PIECE("piece"),
    /** A position among {@link Pieces#attributes()}. */
    ATTRIBUTE("attribute"),
    /** The value before the change. */
    BEFORE("before"),
    /** The value after the change. */
    VALUE("value");

    private final String label;

    EventField(String label) {
        this.label = label;
    }

    /** Its name in JSON. */
    public String label() {
        return label;
    }

    /**
     * Whether the field's value is a cell. The value of {@link #FACING} is a {@link Heading#code()}, and all other
     * values are plain numbers.
     */
    public boolean isCell() {
        return this == FROM || this == TO || this == AT;
    }

    /** Whether this is a real value of the field, and not the placeholder for a value that the run does not record. */
    public boolean isKnown(int value) {
        return isCell() ? value != WorldView.NO_CELL : value != 0 || (this != FACING && this != BY);
    }
}
