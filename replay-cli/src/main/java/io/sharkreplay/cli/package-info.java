/** The {@code shark} command: a class for each subcommand. No class of this module is public API. */
@NullMarked
package io.sharkreplay.cli;

import org.jspecify.annotations.NullMarked;
