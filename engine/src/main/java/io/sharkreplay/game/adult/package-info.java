/**
 * Adult Shark, Baekjoon problem 19237.
 *
 * <ul>
 *   <li>The rules are in {@code AdultPlainPlay}, to be read, and in {@code AdultSmallBoardPlay} and
 *       {@code AdultLargeBoardPlay}, to be fast.
 *   <li>The known mistakes are in {@code AdultMistakes}.
 *   <li>Whatever begins with {@code AdultExam} serves the judge.
 * </ul>
 */
@NullMarked
package io.sharkreplay.game.adult;

import org.jspecify.annotations.NullMarked;
