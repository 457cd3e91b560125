package io.sharkreplay.game;

/** Something that a run shows truly. A solver's run shows {@link #EVENTS}, and so everything; a program's trace less. */
public enum Aspect {
    /** Every event, with all of its fields. */
    EVENTS,
    /** Which fish is eaten at which turn. */
    MEALS,
    /** Which sharks are on the board after each turn, and where. */
    SHARKS,
    /** The owner and the turns left of each smell after each turn. */
    SMELLS,
    /** Which way each shark faces after each turn. */
    FACINGS,
    /** Each shark's size after each turn. */
    SIZES,
    /** The score after each turn. */
    SCORE,
    /** The declared layers after each turn, except the {@linkplain RunHeader#hidden() hidden} ones. */
    LAYERS
}
