/** Games, their solvers, reading their boards, and running them turn by turn. */
@NullMarked
package io.sharkreplay.game;

import org.jspecify.annotations.NullMarked;
