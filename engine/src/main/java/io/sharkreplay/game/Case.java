package io.sharkreplay.game;

import java.util.OptionalLong;

/**
 * One board of an input.
 *
 * @param scenario the board
 * @param line where it starts, counted from 1
 * @param statedAnswer the answer that the input gives for it, which may be wrong
 */
public record Case(Scenario scenario, int line, OptionalLong statedAnswer) {}
