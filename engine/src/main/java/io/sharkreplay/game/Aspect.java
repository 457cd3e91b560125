package io.sharkreplay.game;

/**
 * A part of the state that a run records reliably. A solver's run has {@link #EVENTS}, which implies all other aspects.
 * A program's trace has only some.
 */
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
