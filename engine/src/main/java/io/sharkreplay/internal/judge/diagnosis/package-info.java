/** Names the mistake behind a failure, where the evidence leaves no other. */
@NullMarked
package io.sharkreplay.internal.judge.diagnosis;

import org.jspecify.annotations.NullMarked;
