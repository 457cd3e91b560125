package io.sharkreplay.internal.judge.search;

import io.sharkreplay.internal.judge.run.Run;

/** A case that was run alone, in a new process and a new folder, with all that it printed. */
public record Confirmation(Trial trial, Run run) {}
