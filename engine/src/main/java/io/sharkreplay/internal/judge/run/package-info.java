/** Builds a user's program, and runs it on one input after another under limits. It knows no game, and is no sandbox. */
@NullMarked
package io.sharkreplay.internal.judge.run;

import org.jspecify.annotations.NullMarked;
