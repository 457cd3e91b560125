package io.sharkreplay.cli.viewer;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.fishing.FishingKing;
import io.sharkreplay.world.EventType;
import java.util.List;

/** A plug-in with the rules of Fishing King, whose sentence and sprites try to be markup. */
public final class MarkupGame implements Game {
    static final String MARKUP = "\"/></script></svg><img src=x>{{script}}";
    static final String WEDGE = "M-40-30 45 0-40 30z";

    private final Game rules = new FishingKing();

    @Override
    public String id() {
        return "markup";
    }

    @Override
    public int firstLineWidth() {
        return rules.firstLineWidth();
    }

    @Override
    public Scenario read(NumberLines lines) throws InputException {
        return new Scenario(id(), rules.read(lines).board());
    }

    @Override
    public String format(Scenario scenario) {
        return rules.format(scenario);
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        return new Scenario(id(), rules.generate(seed, shape).board());
    }

    @Override
    public GameFacts facts() {
        return rules.facts()
                .withSentence(EventType.CAUGHT, () -> MARKUP + " {0} {1} {7}")
                .withSprite(GameFacts.Piece.SHARK, WEDGE)
                .withSprite(GameFacts.Piece.FISH, WEDGE + MARKUP);
    }

    @Override
    public List<Solver> solvers() {
        return List.of();
    }
}
