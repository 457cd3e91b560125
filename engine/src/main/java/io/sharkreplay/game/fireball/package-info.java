/** Wizard Shark and Fireballs (Baekjoon 20056). */
@NullMarked
package io.sharkreplay.game.fireball;

import org.jspecify.annotations.NullMarked;
