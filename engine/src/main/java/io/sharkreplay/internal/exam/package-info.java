/** The cases that a seed stands for, and their order from simple to hard. */
@NullMarked
package io.sharkreplay.internal.exam;

import org.jspecify.annotations.NullMarked;
