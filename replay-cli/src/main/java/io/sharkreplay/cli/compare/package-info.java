/** The arguments and the output of {@code compare}. */
@NullMarked
package io.sharkreplay.cli.compare;

import org.jspecify.annotations.NullMarked;
