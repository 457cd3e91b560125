package io.sharkreplay.game;

/** Something that a run shows truly. A solver's run shows all of these; a program's trace shows fewer. */
public enum Aspect {
    /** Every event, with all of its fields. */
    EVENTS,
    /** Which fish is eaten at which turn. */
    MEALS,
    /** Which sharks are on the board after each turn, and where. */
    SHARKS,
    /** The owner and the turns left of each smell after each turn. */
    SMELLS
}
