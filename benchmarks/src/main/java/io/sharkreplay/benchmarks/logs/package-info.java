/** Other ways to keep a run's events, which replay files are measured against. */
@NullMarked
package io.sharkreplay.benchmarks.logs;

import org.jspecify.annotations.NullMarked;
