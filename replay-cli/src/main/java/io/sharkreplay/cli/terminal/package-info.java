/** The process as a shell sees it: streams, colours, progress, signals and exit codes. */
@NullMarked
package io.sharkreplay.cli.terminal;

import org.jspecify.annotations.NullMarked;
