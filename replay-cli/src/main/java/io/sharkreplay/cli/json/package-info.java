/** Output for programs. It is the same in every language. */
@NullMarked
package io.sharkreplay.cli.json;

import org.jspecify.annotations.NullMarked;
