/** Finds a program's run in its variables, by what they hold on boards where the correct run is known. */
@NullMarked
package io.sharkreplay.judge.watch;

import org.jspecify.annotations.NullMarked;
