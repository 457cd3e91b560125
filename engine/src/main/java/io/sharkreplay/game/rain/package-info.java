/** Wizard Shark and Rain (Baekjoon 21610), and its Codetree twin. */
@NullMarked
package io.sharkreplay.game.rain;

import org.jspecify.annotations.NullMarked;
