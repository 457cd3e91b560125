/** What the built-in games share. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.solvers;

import org.jspecify.annotations.NullMarked;
