/** Wizard Shark and Firestorm (Baekjoon 20058), and its Codetree twin. */
@NullMarked
package io.sharkreplay.game.firestorm;

import org.jspecify.annotations.NullMarked;
