package io.sharkreplay.replay;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.Set;

/** Where two worlds of one board differ, in the aspects that count. */
final class WorldDifferences {
    private WorldDifferences() {}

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
        return cells;
    }

    static boolean sharkDiffers(WorldView a, WorldView b, int shark, Set<Aspect> aspects) {
        return (aspects.contains(Aspect.SHARKS) && placeDiffers(a, b, shark))
                || (aspects.contains(Aspect.EVENTS) && detailDiffers(a, b, shark))
                || (aspects.contains(Aspect.FACINGS)
                        && a.isOnBoard(shark)
                        && a.sharkFacing(shark) != b.sharkFacing(shark))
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
        return a.sharkFacing(shark) != b.sharkFacing(shark)
                || a.sharkSize(shark) != b.sharkSize(shark)
                || a.sharkEaten(shark) != b.sharkEaten(shark);
    }

    private static void mark(WorldView world, int shark, BitSet cells) {
        if (world.isOnBoard(shark)) {
            cells.set(world.sharkCell(shark));
        }
    }
}
