package io.sharkreplay.world;

/** A field of an event. {@link EventType#fields()} tells which ones a type has. */
public enum EventField {
    SHARK("shark"),
    FROM("from"),
    TO("to"),
    FACING("facing"),
    AT("at"),
    FISH_SIZE("fishSize"),
    SIZE("size"),
    EATEN("eaten"),
    BY("by"),
    TURNS("turns"),
    FISH("fish"),
    COL("col"),
    POINTS("points"),
    /** A position among {@link Schema#phases()}. */
    PHASE("phase"),
    /** A position among {@link Schema#layers()}. */
    LAYER("layer"),
    /** A {@link Piece#id()}. */
    PIECE("piece"),
    /** A position among {@link Pieces#attributes()}. */
    ATTRIBUTE("attribute"),
    BEFORE("before"),
    VALUE("value");

    private final String label;

    EventField(String label) {
        this.label = label;
    }

    /** Its name in JSON. */
    public String label() {
        return label;
    }

    /** Whether its value is a cell. That of {@link #FACING} is a {@link Heading#code()}, and any other a plain number. */
    public boolean isCell() {
        return this == FROM || this == TO || this == AT;
    }

    /** False for the value that stands where a run does not show this field. */
    public boolean isKnown(int value) {
        return isCell() ? value != WorldView.NO_CELL : value != 0 || (this != FACING && this != BY);
    }
}
