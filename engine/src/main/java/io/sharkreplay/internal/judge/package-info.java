/** Checks users' solutions: finds a board on which one fails, makes it small, and explains it. Not API. */
@NullMarked
package io.sharkreplay.internal.judge;

import org.jspecify.annotations.NullMarked;
