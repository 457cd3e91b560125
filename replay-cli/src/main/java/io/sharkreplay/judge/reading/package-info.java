/** Ways to get a layer out of a program's variables, and the search for those that fit some known states. */
@NullMarked
package io.sharkreplay.judge.reading;

import org.jspecify.annotations.NullMarked;
