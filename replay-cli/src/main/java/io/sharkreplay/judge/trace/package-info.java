/** Turns the {@code @} lines that a program printed into a run that can be recorded and compared. */
@NullMarked
package io.sharkreplay.judge.trace;

import org.jspecify.annotations.NullMarked;
