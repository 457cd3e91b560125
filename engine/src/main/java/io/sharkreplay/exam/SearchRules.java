package io.sharkreplay.exam;

import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.List;

/**
 * The tree that a program searches in a game whose run is {@linkplain io.sharkreplay.game.GameFacts#isBestLine() the best line of
 * play}. In each turn the numbered fish move by the rules, and then one of them is chosen and taken. Every sink must apply each
 * event to the world at once.
 */
public interface SearchRules {
    /** Plays the part of a turn that leaves no choice. */
    void move(WorldView world, EventSink sink);

    /** The fish that may be taken once they have moved. */
    List<Integer> choices(WorldView world);

    /** Takes a fish, and scores it. */
    void take(WorldView world, int fish, EventSink sink);

    /** The rule of {@link #move}. */
    BrokenRule moveRule();

    /** The rule of {@link #choices} and {@link #take}. */
    BrokenRule takeRule();

    /** The rule that each choice starts from the same board. */
    BrokenRule restoreRule();
}
