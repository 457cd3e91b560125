/** Speed, as ratios against baselines that are measured in the same run. */
@NullMarked
package io.sharkreplay.benchmarks;

import org.jspecify.annotations.NullMarked;
