/** The test kit for authors of games: extend {@link io.sharkreplay.testkit.GameContract}. */
@NullMarked
package io.sharkreplay.testkit;

import org.jspecify.annotations.NullMarked;
