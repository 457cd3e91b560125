/** What live runs and recorders share. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.events;

import org.jspecify.annotations.NullMarked;
