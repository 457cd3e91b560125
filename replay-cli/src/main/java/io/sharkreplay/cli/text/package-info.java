/** Output for people. */
@NullMarked
package io.sharkreplay.cli.text;

import org.jspecify.annotations.NullMarked;
