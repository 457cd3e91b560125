package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Where two worlds of one board differ, in the aspects that count. */
final class WorldDifferences {
    private WorldDifferences() {}

    static boolean any(WorldView a, WorldView b, Set<Aspect> aspects) {
        return (aspects.contains(Aspect.SCORE) && a.score() != b.score())
                || !cells(a, b, aspects).isEmpty();
    }

    static BitSet cells(WorldView a, WorldView b, Set<Aspect> aspects) {

        boolean meals = aspects.contains(Aspect.MEALS);
        boolean smells = aspects.contains(Aspect.SMELLS);
        BitSet cells = new BitSet();
        for (int cell = 0; cell < a.board().cellCount(); cell++) {
            if ((meals && a.fishAt(cell) != b.fishAt(cell)) || (smells && smellDiffers(a, b, cell))) {
                cells.set(cell);
            }
        }
        for (int shark = 1; shark <= a.board().sharkCount(); shark++) {
            if (sharkDiffers(a, b, shark, aspects)) {
                mark(a, shark, cells);
                mark(b, shark, cells);
            }
        }
        for (int fish = 1; aspects.contains(Aspect.EVENTS) && fish <= a.board().fishCount(); fish++) {
            if (fishDiffers(a, b, fish)) {
                IntStream.of(a.fishCell(fish), b.fishCell(fish))
                        .filter(cell -> cell != WorldView.NO_CELL)
                        .forEach(cells::set);
            }
        }
        return cells;
    }

    private static boolean fishDiffers(WorldView a, WorldView b, int fish) {
        return a.fishCell(fish) != b.fishCell(fish) || a.fishHeading(fish) != b.fishHeading(fish);
    }

    static boolean sharkDiffers(WorldView a, WorldView b, int shark, Set<Aspect> aspects) {
        return (aspects.contains(Aspect.SHARKS) && placeDiffers(a, b, shark))
                || (aspects.contains(Aspect.EVENTS) && detailDiffers(a, b, shark))
                || (aspects.contains(Aspect.FACINGS)
                        && a.isOnBoard(shark)
                        && a.sharkHeading(shark) != b.sharkHeading(shark))
                || (aspects.contains(Aspect.SIZES) && a.sharkSize(shark) != b.sharkSize(shark));
    }

    private static boolean placeDiffers(WorldView a, WorldView b, int shark) {
        return a.isOnBoard(shark) != b.isOnBoard(shark)
                || (a.isOnBoard(shark) && a.sharkCell(shark) != b.sharkCell(shark));
    }

    static boolean smellDiffers(WorldView a, WorldView b, int cell) {
        return a.smellOwner(cell) != b.smellOwner(cell) || a.smellTurnsLeft(cell) != b.smellTurnsLeft(cell);
    }

    private static boolean detailDiffers(WorldView a, WorldView b, int shark) {
        return a.sharkHeading(shark) != b.sharkHeading(shark)
                || a.sharkSize(shark) != b.sharkSize(shark)
                || a.sharkEaten(shark) != b.sharkEaten(shark);
    }

    private static void mark(WorldView world, int shark, BitSet cells) {
        if (world.isOnBoard(shark)) {
            cells.set(world.sharkCell(shark));
        }
    }
}
