/** The forms in which {@code events} prints a stream. */
@NullMarked
package io.sharkreplay.cli.events;

import org.jspecify.annotations.NullMarked;
