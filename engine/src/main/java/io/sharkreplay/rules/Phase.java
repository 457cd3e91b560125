package io.sharkreplay.rules;

import java.util.function.Consumer;

/**
 * One named part of a turn. It keeps no state of its own: all that one phase passes to the next is in the layers.
 *
 * @param name the rule that a diagnosis names. The texts {@code phase.NAME} and {@code rule.NAME} put it into words
 * @param action reads and writes the layers
 */
public record Phase(String name, Consumer<Turn> action) {}
