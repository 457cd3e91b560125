/** Boards, events, differences and errors, in words for people. */
@NullMarked
package io.sharkreplay.cli.report;

import org.jspecify.annotations.NullMarked;
