package io.sharkreplay.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a game declares about its state: its layers, the phases of a turn, and their words. A replay file carries it, and so
 * can be shown without its game. Events name layers and phases by their positions here. Immutable.
 *
 * <p>Schemas are equal when their layers and phases are, whatever their looks and words.
 */
public final class Schema {
    /** The most layers in a schema. */
    public static final int MAX_LAYERS = 16;

    /** The most phases in a turn. */
    public static final int MAX_PHASES = 32;

    /** The most integers in all grids of a board together, and likewise in all its pieces: a cell and the attributes of each. */
    public static final int MAX_VALUES = 2 * Board.MAX_SIZE * Board.MAX_SIZE;

    /** The schema of a game that declares no layers, and plays with sharks, fish and smells. */
    public static final Schema NONE = new Schema(List.of(), List.of(), Texts.NONE);

    private final List<Layer> layers;
    private final List<String> phases;
    private final Texts texts;

    /** The names of the layers, which every read and write looks up. */
    private final String[] names;

    /**
     * A schema of these layers and phases.
     *
     * @throws IllegalArgumentException if there are too many, if a name is used twice, or if a phase is called {@code end} or
     *     {@code answer}, which are rules of every game
     */
    public Schema(List<? extends Layer> layers, List<String> phases, Texts texts) {
        this.layers = Names.distinct(List.<Layer>copyOf(layers), MAX_LAYERS, "world.tooManyLayers");
        this.phases = Names.distinct(phases, MAX_PHASES, "world.tooManyPhases", "end", "answer");
        this.texts = texts;
        names = new String[layers.size()];
        for (int index = 0; index < names.length; index++) {
            names[index] = this.layers.get(index).name();
        }
    }

    /** The layers, in the order in which they are drawn. */
    public List<Layer> layers() {
        return layers;
    }

    /** The names of a turn's phases, in order. */
    public List<String> phases() {
        return phases;
    }

    /** Whether it has no layers. */
    public boolean isEmpty() {
        return names.length == 0;
    }

    /** The position of the layer with this layer's name, or -1. */
    @SuppressWarnings("ReferenceEquality") // Names are interned.
    public int indexOf(Layer layer) {
        int guess = layer.likelyIndex;
        return guess < names.length && names[guess] == layer.name() ? guess : search(layer);
    }

    private int search(Layer layer) {
        int index = Arrays.asList(names).indexOf(layer.name());
        layer.likelyIndex = Math.max(index, 0);
        return index;
    }

    /** The layers and attributes that both schemas have, with the looks and words of this one. */
    public Schema sharedWith(Schema other) {
        List<Layer> shared = new ArrayList<>();
        for (Layer layer : layers) {
            int index = other.indexOf(layer);
            if (index >= 0) {
                shared.add(
                        layer instanceof Pieces mine && other.layers.get(index) instanceof Pieces theirs
                                ? mine.narrowedTo(theirs.attributes())
                                : layer);
            }
        }
        return new Schema(shared, phases, texts);
    }

    /** The highest id that a piece can have, which keeps all pieces within {@link #MAX_VALUES}. */
    public int maxPieces() {
        int width = 0;
        for (Layer layer : layers) {
            width += layer instanceof Pieces pieces ? 1 + pieces.attributes().size() : 0;
        }
        return MAX_VALUES / Math.max(width, 2);
    }

    /**
     * Checks that a board of so many cells can have these layers.
     *
     * @throws IllegalArgumentException if its grids would hold more than {@link #MAX_VALUES} integers
     */
    public void checkFits(int cellCount) {
        long cells = 0;
        for (Layer layer : layers) {
            cells += layer instanceof Grid ? cellCount : 0;
        }
        if (cells > MAX_VALUES) {
            throw WorldErrors.about("world.tooManyCells", cells, MAX_VALUES);
        }
    }

    /** All of the game's words. docs/library.md lists the keys. */
    public Texts texts() {
        return texts;
    }

    /** The text under a key in the display language, if there is one. */
    public Optional<String> text(String key) {
        return texts.find(key);
    }

    /** A layer's name for people. */
    public String title(Layer layer) {
        return text("layer." + layer.name()).orElse(layer.name());
    }

    /** An attribute's name for people. */
    public String title(Attribute attribute) {
        return text("attribute." + attribute.name()).orElse(attribute.name());
    }

    /** The name for people of the phase that is called this. */
    public String phaseTitle(String phase) {
        return text("phase." + phase).orElse(phase);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Schema schema && schema.layers.equals(layers) && schema.phases.equals(phases);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }

    @Override
    public String toString() {
        return "Schema" + layers + phases;
    }
}
