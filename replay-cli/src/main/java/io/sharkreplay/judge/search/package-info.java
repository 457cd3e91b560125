/** Tries a program on aimed boards until it fails, and makes the failing board small. */
@NullMarked
package io.sharkreplay.judge.search;

import org.jspecify.annotations.NullMarked;
