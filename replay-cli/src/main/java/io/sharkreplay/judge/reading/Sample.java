package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;

/** A program's variables at one hit of a site, and the state that they may hold there. */
public record Sample(Value scope, Board board, LayerState expected) {}
