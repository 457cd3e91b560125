/** Baby Shark, Baekjoon problem 16236. */
@NullMarked
package io.sharkreplay.game.baby;

import org.jspecify.annotations.NullMarked;
