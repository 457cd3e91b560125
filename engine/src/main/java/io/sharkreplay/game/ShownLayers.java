package io.sharkreplay.game;

import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.SharkLayers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Works out from a header which layers and attributes its run shows. */
final class ShownLayers {
    private ShownLayers() {}

    static Schema of(RunHeader run, GameFacts facts) {
        Schema declared = run.scenario().board().schema();
        return declared.isEmpty() ? ofSharkGame(run, facts) : without(declared, run.hidden());
    }

    private static Schema without(Schema declared, Set<String> hidden) {
        if (hidden.isEmpty()) {
            return declared;
        }
        List<Layer> shown = new ArrayList<>();
        for (Layer layer : declared.layers()) {
            if (hidden.contains(layer.name())) {
                continue;
            }
            shown.add(
                    layer instanceof Pieces pieces
                            ? pieces.narrowedTo(pieces.attributes().stream()
                                    .filter(attribute -> !hidden.contains(layer + "." + attribute))
                                    .toList())
                            : layer);
        }
        return new Schema(shown, declared.phases(), declared.texts());
    }

    private static Schema ofSharkGame(RunHeader run, GameFacts facts) {
        Board board = run.scenario().board();
        boolean isWhole = run.shows(Aspect.EVENTS);
        List<Layer> shown = new ArrayList<>();
        if (run.shows(Aspect.SMELLS) && facts.hasSmells() && maySmell(run)) {
            shown.add(SharkLayers.SMELL_OWNER);
            shown.add(SharkLayers.SMELL_TURNS);
        }
        if (run.shows(Aspect.MEALS) && board.fish().length > 0) {
            shown.add(SharkLayers.FISH.looking(look(SharkLayers.FISH, facts, GameFacts.Piece.FISH)));
        }
        if (isWhole && board.fishCount() > 0) {
            shown.add(SharkLayers.NUMBERED_FISH.looking(look(SharkLayers.NUMBERED_FISH, facts, GameFacts.Piece.FISH)));
        }
        if (run.shows(Aspect.SHARKS)) {
            shown.add(SharkLayers.SHARKS
                    .narrowedTo(sharkAttributes(run))
                    .looking(look(SharkLayers.SHARKS, facts, GameFacts.Piece.SHARK)));
        }
        if (isWhole && run.decisive().contains(EventType.ANGLER_MOVED)) {
            shown.add(SharkLayers.ANGLER.looking(look(SharkLayers.ANGLER, facts, GameFacts.Piece.ANGLER)));
        }
        if (run.hasScore()) {
            shown.add(SharkLayers.SCORE);
        }
        return SharkLayers.schema(shown);
    }

    /** A game need not count its smells as decisive, so only one whose events are all of other kinds has none. */
    private static boolean maySmell(RunHeader run) {
        return run.decisive().contains(EventType.SMELL_LAID)
                || EventType.standard().containsAll(run.decisive());
    }

    private static List<Attribute> sharkAttributes(RunHeader run) {
        Board board = run.scenario().board();
        List<Attribute> shown = new ArrayList<>();
        if (run.showsSizes()) {
            shown.add(SharkLayers.SIZE);
        }
        if (run.shows(Aspect.EVENTS) && run.countsMeals()) {
            shown.add(SharkLayers.EATEN);
        }
        if (board.hasSpeeds()) {
            shown.add(SharkLayers.SPEED);
        }
        if (run.shows(Aspect.FACINGS)) {
            shown.add(Attribute.FACING);
        }
        return shown;
    }

    private static Look look(Layer layer, GameFacts facts, GameFacts.Piece piece) {
        return layer.look().withSprite(facts.sprite(piece).orElse(""));
    }
}
