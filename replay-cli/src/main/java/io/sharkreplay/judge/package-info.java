/** Checks users' solutions: finds a board on which one fails, makes it small, and explains it. */
@NullMarked
package io.sharkreplay.judge;

import org.jspecify.annotations.NullMarked;
