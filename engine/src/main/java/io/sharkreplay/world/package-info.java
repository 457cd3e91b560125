/** The state of a run and the events that change it. Nothing here knows a game. */
@NullMarked
package io.sharkreplay.world;

import org.jspecify.annotations.NullMarked;
