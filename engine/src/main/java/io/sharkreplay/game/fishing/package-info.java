/** Fishing King (Baekjoon 17143). */
@NullMarked
package io.sharkreplay.game.fishing;

import org.jspecify.annotations.NullMarked;
