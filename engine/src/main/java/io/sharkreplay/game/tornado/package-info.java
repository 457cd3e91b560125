/** Wizard Shark and Tornado (Baekjoon 20057). */
@NullMarked
package io.sharkreplay.game.tornado;

import org.jspecify.annotations.NullMarked;
