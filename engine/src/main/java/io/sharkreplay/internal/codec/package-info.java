/** Turns events and worlds into chunks, and back. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.codec;

import org.jspecify.annotations.NullMarked;
