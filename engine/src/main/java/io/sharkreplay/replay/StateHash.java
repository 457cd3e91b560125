package io.sharkreplay.replay;

import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows a world's declared layers as a 64-bit sum with a term for each cell, counter and piece. An event exchanges one term, so
 * the cost follows the events and not the board. Neither their order nor the ids of anonymous pieces count.
 *
 * <p>Two hashes that start on equal worlds differ only if the worlds do, and but for a chance of 2^-64 whenever they do.
 */
final class StateHash implements EventSink {
    private final WorldView world;
    private final Schema layers;
    private final List<Layer> declared;

    /** By declared layer: the part of it that counts, or null. */
    private final @Nullable Layer[] compared;

    private final int[] attributes = new int[Pieces.MAX_ATTRIBUTES];
    private final long[] sumBeforePhase;
    private final BitSet begunPhases = new BitSet();
    private long sum;

    /** A listener of this world, for which only these layers and attributes count. */
    StateHash(WorldView world, Schema layers) {
        this.world = world;
        this.layers = layers;
        declared = world.board().schema().layers();
        compared = new Layer[declared.size()];
        for (Layer layer : layers.layers()) {
            compared[world.board().schema().indexOf(layer)] = layer;
        }
        sumBeforePhase = new long[layers.phases().size()];
    }

    /** A hash for another world that is in this one's present state. */
    StateHash copyFor(WorldView other) {
        StateHash copy = new StateHash(other, layers);
        copy.sum = sum;
        return copy;
    }

    void beginTurn() {
        begunPhases.clear();
    }

    boolean agreesWith(StateHash other) {
        return sum == other.sum;
    }

    /** Of two runs that differ after this turn: the last phase that both began in the same state, or else the first phase. */
    int firstSuspect(StateHash other) {
        int phase = sumBeforePhase.length - 1;
        while (phase > 0 && !(bothBegan(phase, other) && sumBeforePhase[phase] == other.sumBeforePhase[phase])) {
            phase--;
        }
        return Math.max(phase, 0);
    }

    /** The next phase after {@link #firstSuspect} that both began, or else the number of phases. */
    int endOfSuspects(StateHash other) {
        int phase = Math.min(firstSuspect(other) + 1, sumBeforePhase.length);
        while (phase < sumBeforePhase.length && !bothBegan(phase, other)) {
            phase++;
        }
        return phase;
    }

    private boolean bothBegan(int phase, StateHash other) {
        return begunPhases.get(phase) && other.begunPhases.get(phase);
    }

    @Override
    public void phaseBegan(int phase) {
        begunPhases.set(phase);
        sumBeforePhase[phase] = sum;
    }

    @Override
    public void cellSet(int layer, int at, int before, int value) {
        if (compared[layer] != null) {
            long place = mix(layer + 1L, at);
            sum += mix(place, value) - mix(place, before);
        }
    }

    @Override
    public void numberSet(int layer, int before, int value) {
        cellSet(layer, 0, before, value);
    }

    @Override
    public void piecePut(int layer, int piece, int at, int[] values) {
        sum += term(layer, piece, at, values);
    }

    @Override
    public void pieceMoved(int layer, int piece, int from, int to, Heading facing) {
        pieceTaken(layer, piece, from);
        sum += term(layer, piece, to, attributes);
    }

    @Override
    public void pieceChanged(int layer, int piece, int at, int attribute, int before, int value) {
        pieceTaken(layer, piece, at);
        attributes[attribute] = value;
        sum += term(layer, piece, at, attributes);
    }

    /** Leaves the piece's attributes in {@link #attributes}. */
    @Override
    public void pieceTaken(int layer, int piece, int at) {
        Pieces pieces = (Pieces) declared.get(layer);
        for (int i = 0; i < pieces.attributes().size(); i++) {
            attributes[i] = world.pieceValue(pieces, piece, pieces.attributes().get(i));
        }
        sum -= term(layer, piece, at, attributes);
    }

    private long term(int layer, int piece, int at, int[] values) {
        if (!(compared[layer] instanceof Pieces pieces)) {
            return 0;
        }
        long term = mix(mix(layer + 1L, at), pieces.isNumbered() ? piece : 0);
        for (Attribute attribute : pieces.attributes()) {
            term = mix(term, values[((Pieces) declared.get(layer)).indexOf(attribute)]);
        }
        return term;
    }

    /** The output function of the SplitMix64 generator. */
    private static long mix(long hash, int value) {
        long bits = hash * 0x9E3779B97F4A7C15L + value;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
