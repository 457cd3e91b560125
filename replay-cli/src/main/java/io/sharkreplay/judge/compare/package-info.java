/** Runs two solvers or programs on many boards, and makes a board on which they differ small. */
@NullMarked
package io.sharkreplay.judge.compare;

import org.jspecify.annotations.NullMarked;
