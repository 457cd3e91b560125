/** Runs a program so that it logs its variables. This is the only part of watching that knows a language. */
@NullMarked
package io.sharkreplay.judge.probe;

import org.jspecify.annotations.NullMarked;
