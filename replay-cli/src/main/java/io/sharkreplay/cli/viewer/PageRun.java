package io.sharkreplay.cli.viewer;

import io.sharkreplay.replay.Replay;

/**
 * A run to show.
 *
 * @param name what the page calls it; not a whole path, since pages are passed on to others
 * @param replay its events
 */
record PageRun(String name, Replay replay) {}
