/** What a game tells the judge: which boards are worth trying, how to simplify one, and how its traces read. */
@NullMarked
package io.sharkreplay.internal.exam;

import org.jspecify.annotations.NullMarked;
