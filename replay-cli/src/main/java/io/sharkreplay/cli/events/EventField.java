package io.sharkreplay.cli.events;

/** The fields of all events, in the order of the columns of a table. */
enum EventField {
    SHARK("shark", false),
    FROM("from", true),
    TO("to", true),
    FACING("facing", false),
    AT("at", true),
    FISH_SIZE("fishSize", false),
    SIZE("size", false),
    EATEN("eaten", false),
    BY("by", false),
    TURNS("turns", false);

    final String label;
    final boolean isCell;

    EventField(String label, boolean isCell) {
        this.label = label;
        this.isCell = isCell;
    }
}
