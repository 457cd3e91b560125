/** Builds a user's file into a program, with a class for each family of languages. */
@NullMarked
package io.sharkreplay.judge.program;

import org.jspecify.annotations.NullMarked;
