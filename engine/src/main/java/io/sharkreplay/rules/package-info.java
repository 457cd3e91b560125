/**
 * The way to write a game: extend {@link io.sharkreplay.rules.LayeredGame}, and declare its layers, its input, the phases of
 * a turn and its answer. Every command, the viewer and the judge then work for it.
 */
@NullMarked
package io.sharkreplay.rules;

import org.jspecify.annotations.NullMarked;
