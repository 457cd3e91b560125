package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.exam.ObservedStep;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;

/** Turns an observed step into the events that lead to it. What was not seen gets no event, and no value in one. */
final class StepEvents {
    private StepEvents() {}

    static void emit(ObservedStep step, ObservedRun run, GameFacts facts, WorldView world, EventSink sink) {
        LayerSteps.emit(step, run.hidden(), world, sink);
        boolean eats = run.aspects().contains(Aspect.MEALS);
        for (int shark = 1; shark <= step.cells().length; shark++) {
            int cell = step.cells()[shark - 1];
            Direction facing =
                    step.facings().length == 0 ? Direction.NONE : Direction.ofCode(step.facings()[shark - 1]);
            boolean turned = facing != Direction.NONE && facing != world.sharkFacing(shark);
            if (cell != WorldView.NO_CELL && (eats || turned || cell != world.sharkCell(shark))) {
                sink.moved(shark, world.sharkCell(shark), cell, facing);
            }
            if (eats) {
                sink.ate(shark, cell, world.fishAt(cell));
            }
            if (step.sizes().length > 0 && step.sizes()[shark - 1] != world.sharkSize(shark)) {
                sink.grew(shark, step.sizes()[shark - 1], 0);
            }
        }
        for (int shark = 1; shark <= step.cells().length; shark++) {
            if (step.cells()[shark - 1] != WorldView.NO_CELL || !world.isOnBoard(shark)) {
                continue;
            }
            if (facts.events().contains(EventType.EVICTED)) {
                sink.evicted(shark, 0, WorldView.NO_CELL);
            } else {
                sink.vanished(shark);
            }
        }
        if (step.score().isPresent() && step.score().getAsInt() != world.score()) {
            sink.scored((int) (step.score().getAsInt() - world.score()));
        }
        changeSmells(step.smells(), world, sink);
    }

    private static void changeSmells(int[] smells, WorldView world, EventSink sink) {
        for (int cell = 0; cell < smells.length / 2; cell++) {
            if (world.smellOwner(cell) != 0 && (smells[2 * cell] == 0 || world.smellTurnsLeft(cell) <= 0)) {
                sink.smellDecayed(world.smellOwner(cell), cell);
            }
        }
        for (int cell = 0; cell < smells.length / 2; cell++) {
            int owner = smells[2 * cell];
            if (owner != 0 && (owner != world.smellOwner(cell) || smells[2 * cell + 1] != world.smellTurnsLeft(cell))) {
                sink.smellLaid(owner, cell, smells[2 * cell + 1]);
            }
        }
    }
}
