/** Finds out which languages can be run and watched on this machine. */
@NullMarked
package io.sharkreplay.judge.doctor;

import org.jspecify.annotations.NullMarked;
