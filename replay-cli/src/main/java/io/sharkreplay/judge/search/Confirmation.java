package io.sharkreplay.judge.search;

import io.sharkreplay.judge.run.ProgramRun;

/** A case that was run alone, in a new process and a new folder, with all that it printed. */
public record Confirmation(Trial trial, ProgramRun run) {}
