/** A class for each subcommand. Only {@link io.sharkreplay.cli.command.Commands} names them. */
@NullMarked
package io.sharkreplay.cli.command;

import org.jspecify.annotations.NullMarked;
