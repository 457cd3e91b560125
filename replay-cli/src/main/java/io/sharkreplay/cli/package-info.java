/** The entry points of the {@code shark} program. No class of this module is public API. */
@NullMarked
package io.sharkreplay.cli;

import org.jspecify.annotations.NullMarked;
