package io.sharkreplay.internal.codec;

import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldState;
import io.sharkreplay.world.WorldView;

/**
 * The digest of a world, as docs/format.md defines it: a sum over its parts, so that neither the order in which smells
 * were laid nor the ids of anonymous pieces count.
 */
public final class StateDigest {
    private static final int MULTIPLIER = 0x9E3779B1;

    private StateDigest() {}

    public static int of(WorldView world) {
        WorldState state = world.state();
        WorldState.Sharks sharks = state.sharks();
        WorldState.Smells smells = state.smells();
        int sum = mix(1, state.turn());
        for (int shark = 1; shark < sharks.cells().length; shark++) {
            int place = mix(mix(mix(2, shark), sharks.onBoard().get(shark) ? 1 : 0), sharks.cells()[shark]);
            sum += mix(mix(mix(place, sharks.facings()[shark]), sharks.sizes()[shark]), sharks.eaten()[shark]);
        }
        long[] eaten = state.eatenFish().toLongArray();
        for (int word = 0; word < eaten.length; word++) {
            sum += mix(mix(mix(3, word), (int) eaten[word]), (int) (eaten[word] >>> Integer.SIZE));
        }
        for (int i = 0; i < smells.cells().length; i++) {
            sum += mix(mix(mix(4, smells.cells()[i]), smells.owners()[i]), smells.turnsLeft()[i]);
        }
        for (int fish = 1; fish < state.fish().cells().length; fish++) {
            sum += mix(
                    mix(mix(5, fish), state.fish().cells()[fish]), state.fish().facings()[fish]);
        }
        for (int layer = 0; layer < state.layers().length; layer++) {
            sum += ofLayer(layer, world.board().schema().layers().get(layer), state.layers()[layer]);
        }
        // What version 1 does not have adds nothing while it is not there.
        sum += state.score() == 0 ? 0 : mix(mix(6, (int) state.score()), (int) (state.score() >>> Integer.SIZE));
        return sum + (state.anglerColumn() < 0 ? 0 : mix(7, state.anglerColumn()));
    }

    private static int ofLayer(int index, Layer layer, int[] values) {
        int sum = 0;
        if (layer instanceof Pieces pieces) {
            int width = 1 + pieces.attributes().size();
            for (int start = 0; start < values.length; start += width) {
                int hash = mix(mix(9, index), pieces.isNumbered() ? start / width + 1 : 0);
                for (int at = start; at < start + width; at++) {
                    hash = mix(hash, values[at]);
                }
                sum += values[start] == 0 ? 0 : hash;
            }
        } else {
            for (int cell = 0; cell < values.length; cell++) {
                sum += mix(mix(mix(8, index), cell), values[cell]);
            }
        }
        return sum;
    }

    private static int mix(int hash, int value) {
        int product = (hash * MULTIPLIER + value) * MULTIPLIER;
        return product ^ (product >>> 15);
    }
}
