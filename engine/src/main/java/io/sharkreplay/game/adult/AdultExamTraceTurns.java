package io.sharkreplay.game.adult;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.internal.exam.TraceLine;
import io.sharkreplay.internal.exam.TracedTurns;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Turns each grid of a trace into the events that lead to it from the one before. */
record AdultExamTraceTurns(List<TraceLine> lines, AdultExamTraceLayout layout, int firstTurn) implements TracedTurns {
    @Override
    public Set<Aspect> observed() {
        return EnumSet.of(layout.pairs() ? Aspect.SMELLS : Aspect.SHARKS);
    }

    @Override
    public List<String> assumptions() {
        List<String> parts = new ArrayList<>();
        if (layout.width() > layout.board().size()) {
            parts.add(Messages.get("exam.base", layout.base()));
        }
        parts.add(Messages.get("exam.start." + firstTurn));
        if (layout.pairs()) {
            parts.add(Messages.get(layout.ownerFirst() ? "adultExam.trace.ownerFirst" : "adultExam.trace.turnsFirst"));
        }
        return parts;
    }

    @Override
    public boolean needsOpening() {
        return layout.pairs() && firstTurn > 0;
    }

    @Override
    public int lastTurn() {
        return Math.max(firstTurn + lines.size() - 1, 0);
    }

    @Override
    public void emit(WorldView world, EventSink sink) {
        int index = world.turn() - firstTurn;
        if (index >= 0 && index < lines.size()) {
            moveSharks(sharkCells(lines.get(index), world), world, sink);
            if (layout.pairs()) {
                changeSmells(lines.get(index), world, sink);
            }
        }
    }

    /** By shark. Where only smells are shown, a shark is taken to be on the smell that it has just laid. */
    private int[] sharkCells(TraceLine line, WorldView world) {
        int[] cells = new int[world.board().sharkCount() + 1];
        Arrays.fill(cells, WorldView.NO_CELL);
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            int shark = layout.owner(line, cell);
            boolean isHere = !layout.pairs()
                    || (isNewSmell(line, cell, world)
                            && (cells[shark] == WorldView.NO_CELL
                                    || layout.turnsLeft(line, cell) > layout.turnsLeft(line, cells[shark])));
            if (isHere) {
                cells[shark] = cell;
            }
        }
        return cells;
    }

    private void moveSharks(int[] cells, WorldView world, EventSink sink) {
        for (int shark = 1; shark < cells.length; shark++) {
            int from = world.sharkCell(shark);
            if (cells[shark] != WorldView.NO_CELL && cells[shark] != from) {
                sink.moved(shark, from, cells[shark], step(from, cells[shark], world.size()));
            }
        }
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            if (cells[shark] == WorldView.NO_CELL) {
                sink.evicted(shark, 0, WorldView.NO_CELL);
            }
        }
    }

    private void changeSmells(TraceLine line, WorldView world, EventSink sink) {
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            if (world.smellOwner(cell) != 0 && (layout.owner(line, cell) == 0 || world.smellTurnsLeft(cell) <= 0)) {
                sink.smellDecayed(world.smellOwner(cell), cell);
            }
        }
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            if (isNewSmell(line, cell, world)) {
                sink.smellLaid(layout.owner(line, cell), cell, layout.turnsLeft(line, cell));
            }
        }
    }

    private boolean isNewSmell(TraceLine line, int cell, WorldView world) {
        int owner = layout.owner(line, cell);
        return owner != 0
                && (owner != world.smellOwner(cell) || layout.turnsLeft(line, cell) != world.smellTurnsLeft(cell));
    }

    private static Direction step(int from, int to, int size) {
        return AdultShark.DIRECTIONS.stream()
                .filter(way -> way.neighbour(from, size) == to)
                .findFirst()
                .orElse(Direction.NONE);
    }
}
