/**
 * Baby Shark, Baekjoon problem 16236.
 *
 * <ul>
 *   <li>The rules are in {@code BabyPlainPlay}, to be read, and in {@code BabyReferencePlay}, to be fast.
 *   <li>The known mistakes are in {@code BabyMistakes}.
 *   <li>Whatever begins with {@code BabyExam} serves the judge.
 * </ul>
 */
@NullMarked
package io.sharkreplay.game.baby;

import org.jspecify.annotations.NullMarked;
