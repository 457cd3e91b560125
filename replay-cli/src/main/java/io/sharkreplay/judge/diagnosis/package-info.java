/** Names the known mistake behind a failure, where the evidence leaves no other. */
@NullMarked
package io.sharkreplay.judge.diagnosis;

import org.jspecify.annotations.NullMarked;
