package io.sharkreplay.judge.reading;

import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import java.util.List;
import java.util.Optional;

/** A counter as one number. */
record CounterReading(Counter layer, VariablePath path, boolean isIncrement) implements Reading {
    @Override
    public Optional<LayerState> read(Value scope, Board board) {
        int value = path.follow(scope).number();
        return value == Value.NO_NUMBER ? Optional.empty() : Optional.of(new LayerState(layer, value));
    }

    @Override
    public List<VariablePath> variables() {
        return List.of(path);
    }

    @Override
    public int base() {
        return 0;
    }

    @Override
    public List<Object> partsAt(int cell, Value scope, Board board) {
        return path.parts();
    }

    @Override
    public boolean isGrid() {
        return false;
    }
}
