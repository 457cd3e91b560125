/** Runs a process on one input after another, under limits. It knows no game and no language, and is no sandbox. */
@NullMarked
package io.sharkreplay.judge.run;

import org.jspecify.annotations.NullMarked;
