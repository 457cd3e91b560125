/** The browser viewer: one HTML file that holds its script, its style and the events that it plays. */
@NullMarked
package io.sharkreplay.cli.viewer;

import org.jspecify.annotations.NullMarked;
