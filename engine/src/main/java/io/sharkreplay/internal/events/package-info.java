/** What live runs and replays share in passing events on. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.events;

import org.jspecify.annotations.NullMarked;
