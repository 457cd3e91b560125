/** The append-only container of checksummed chunks. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.log;

import org.jspecify.annotations.NullMarked;
