/** Adult Shark, Baekjoon problem 19237. */
@NullMarked
package io.sharkreplay.game.adult;

import org.jspecify.annotations.NullMarked;
