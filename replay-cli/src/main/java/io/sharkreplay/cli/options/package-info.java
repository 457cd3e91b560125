/** The options that several commands share, and the values that they take. */
@NullMarked
package io.sharkreplay.cli.options;

import org.jspecify.annotations.NullMarked;
