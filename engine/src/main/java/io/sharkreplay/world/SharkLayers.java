package io.sharkreplay.world;

import java.util.List;

/**
 * The state of the shark games, presented as layers. Those games keep their own events and storage, which are faster, and a
 * {@link WorldView} answers for these layers as it does for declared ones. They can be read and not written.
 */
public final class SharkLayers {
    /** A shark's size; 0 in a game where sharks have none. */
    public static final Attribute SIZE = Attribute.named("size");

    /** A shark's meals since it last grew. */
    public static final Attribute EATEN = Attribute.named("eaten");

    /** A shark's speed. */
    public static final Attribute SPEED = Attribute.named("speed");

    /** The sharks on the board. */
    public static final Pieces SHARKS = Pieces.numbered("sharks", SIZE, EATEN, SPEED, Attribute.FACING);

    /** The size of the fish that rests on each cell, or 0. */
    public static final Grid FISH = Grid.named("fish").looking(Look.of(Look.Form.SIZED));

    /** The fish that have numbers and can move. */
    public static final Pieces NUMBERED_FISH =
            Pieces.numbered("numberedFish", Attribute.FACING).looking(Look.of(Look.Form.NUMBERED));

    /** The shark whose smell is on each cell, or 0. */
    public static final Grid SMELL_OWNER = Grid.named("smellOwner").looking(Look.of(Look.Form.OWNER));

    /** The turns left to the smell on each cell. They fall by 1 in each turn, without an event. */
    public static final Grid SMELL_TURNS = Grid.named("smellTurns").looking(Look.of(Look.Form.LIFETIME));

    /** The sum of all points. */
    public static final Counter SCORE = Counter.named("score");

    /** The column over which the angler stands, or -1. */
    public static final Counter ANGLER =
            Counter.named("angler").looking(Look.of(Look.Form.COLUMN).withSign("J"));

    private static final Texts TEXTS = Texts.of(SharkLayers.class);

    private SharkLayers() {}

    /** A schema of some of these layers, with their words. */
    public static Schema schema(List<Layer> layers) {
        return new Schema(layers, List.of(), TEXTS);
    }

    static int get(WorldView world, Grid grid, int cell) {
        if (is(grid, FISH)) {
            return world.fishAt(cell);
        }
        return which(grid, SMELL_OWNER, SMELL_TURNS) ? world.smellOwner(cell) : world.smellTurnsLeft(cell);
    }

    static long get(WorldView world, Counter counter) {
        return which(counter, SCORE, ANGLER) ? world.score() : world.anglerColumn();
    }

    static int next(WorldView world, Pieces layer, int id) {
        if (which(layer, SHARKS, NUMBERED_FISH)) {
            return world.nextShark(id);
        }
        for (int fish = id + 1; fish <= world.board().fishCount(); fish++) {
            if (world.fishCell(fish) != WorldView.NO_CELL) {
                return fish;
            }
        }
        return 0;
    }

    static int cell(WorldView world, Pieces layer, int id) {
        if (which(layer, SHARKS, NUMBERED_FISH)) {
            boolean exists = id >= 1 && id <= world.board().sharkCount() && world.isOnBoard(id);
            return exists ? world.sharkCell(id) : WorldView.NO_CELL;
        }
        return id >= 1 && id <= world.board().fishCount() ? world.fishCell(id) : WorldView.NO_CELL;
    }

    static int get(WorldView world, Pieces layer, int id, Attribute attribute) {
        if (!which(layer, SHARKS, NUMBERED_FISH)) {
            NUMBERED_FISH.indexOf(attribute);
            return world.fishHeading(id).code();
        }
        return switch (SHARKS.indexOf(attribute)) {
            case 0 -> world.sharkSize(id);
            case 1 -> world.sharkEaten(id);
            case 2 -> world.board().sharkSpeed(id);
            default -> world.sharkHeading(id).code();
        };
    }

    /** True for the first of two layers, false for the second, and an error for any other. */
    private static boolean which(Layer layer, Layer first, Layer second) {
        if (!is(layer, first) && !is(layer, second)) {
            throw WorldErrors.about("world.noLayer", layer);
        }
        return is(layer, first);
    }

    private static boolean is(Layer layer, Layer other) {
        return layer.name().equals(other.name());
    }
}
