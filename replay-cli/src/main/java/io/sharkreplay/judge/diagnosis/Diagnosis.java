package io.sharkreplay.judge.diagnosis;

import io.sharkreplay.game.Solver;

/**
 * A named mistake, and the grounds for naming it.
 *
 * @param mistake the solver that does what the program does
 * @param matched on how many different boards it predicted the program; there was none on which it did not
 * @param telling on how many of those a correct program does otherwise
 * @param rivals how many other known mistakes there are, each of which mispredicted at least one board
 * @param unanswered on how many other boards the program crashed or was stopped, which say nothing about its rules
 * @param traces on how many boards its trace was compared too
 */
public record Diagnosis(Solver mistake, int matched, int telling, int rivals, int unanswered, int traces) {}
