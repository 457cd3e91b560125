/** The files that commands read and write. */
@NullMarked
package io.sharkreplay.cli.files;

import org.jspecify.annotations.NullMarked;
