/** What a game tells the judge: boards that are aimed at its rules, how to shrink one, and what to look for in a program. */
@NullMarked
package io.sharkreplay.exam;

import org.jspecify.annotations.NullMarked;
