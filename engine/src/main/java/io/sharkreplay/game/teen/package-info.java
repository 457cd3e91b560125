/** Teen Shark (Baekjoon 19236). */
@NullMarked
package io.sharkreplay.game.teen;

import org.jspecify.annotations.NullMarked;
