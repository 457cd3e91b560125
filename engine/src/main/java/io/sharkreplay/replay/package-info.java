/** Writing, reading, verifying and comparing {@code .replay} files. */
@NullMarked
package io.sharkreplay.replay;

import org.jspecify.annotations.NullMarked;
