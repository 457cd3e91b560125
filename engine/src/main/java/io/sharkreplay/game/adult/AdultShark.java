package io.sharkreplay.game.adult;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;

/** Sharks avoid each other's smells and evict each other. The answer is the turn at which one is left, or -1. */
public final class AdultShark implements Game {
    /** This game's {@link #id()}. */
    public static final String ID = "adult";

    /** In the order of the input's numbers. */
    static final List<Direction> DIRECTIONS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    static final Solver REFERENCE = solver(Solver.REFERENCE, false, AdultResumedPlay::of);

    private static final int TURN_LIMIT = 1000;
    private static final GameFacts FACTS =
            GameFacts.STANDARD.withStep(GameFacts.Step.TURN).withAnswerAtTurnLimit(-1);

    /** For {@link java.util.ServiceLoader}. */
    public AdultShark() {}

    static Solver solver(String name, boolean isKnownMistake, BiFunction<Scenario, WorldView, Solver.Play> plays) {
        return new BuiltInSolver(ID, name, isKnownMistake, (scenario, world) -> {
            BuiltInSolver.requireStraightFacings(world);
            return plays.apply(scenario, world);
        });
    }

    /** The first shark that has no empty neighbour at the start, or 0. The problem promises that there is none. */
    static int boxedInShark(Board board) {
        BitSet taken = takenCells(board);
        for (int shark = 1; shark <= board.sharkCount(); shark++) {
            if (!hasEmptyNeighbour(board.sharkCell(shark), board.size(), taken)) {
                return shark;
            }
        }
        return 0;
    }

    private static BitSet takenCells(Board board) {
        BitSet taken = new BitSet(board.cellCount());
        for (int shark = 1; shark <= board.sharkCount(); shark++) {
            taken.set(board.sharkCell(shark));
        }
        return taken;
    }

    static boolean hasEmptyNeighbour(int cell, int size, BitSet taken) {
        for (Direction way : DIRECTIONS) {
            int neighbour = way.neighbour(cell, size);
            if (neighbour >= 0 && !taken.get(neighbour)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> aliases() {
        return Messages.names("adult");
    }

    @Override
    public String title() {
        return Messages.get("adult.title");
    }

    @Override
    public GameFacts facts() {
        return FACTS;
    }

    @Override
    public int firstLineWidth() {
        return 3;
    }

    @Override
    public Scenario read(NumberLines lines) throws InputException {
        return AdultText.read(lines);
    }

    @Override
    public String format(Scenario scenario) {
        return AdultText.format(scenario);
    }

    @Override
    public void check(Scenario scenario) {
        AdultRules.of(scenario);
        Board board = scenario.board();
        boolean valid = board.sharkCount() >= 2
                && takenCells(board).cardinality() == board.sharkCount()
                && boxedInShark(board) == 0;
        for (int shark = 1; valid && shark <= board.sharkCount(); shark++) {
            valid = board.sharkFacing(shark) != Direction.NONE;
        }
        if (!valid) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", ID));
        }
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        FACTS.check(shape);
        return AdultGenerator.generate(seed, shape);
    }

    @Override
    public int turnLimit() {
        return TURN_LIMIT;
    }

    @Override
    public List<String> explain(Scenario scenario, WorldView world, int shark) {
        return new AdultReasons(scenario, world).explain(shark);
    }

    @Override
    public List<String> explainEvent(Scenario scenario, WorldView before, WorldView after, Event event) {
        return event.hasSmellLaid() || event.hasSmellDecayed()
                ? new AdultReasons(scenario, before).explainSmell(event, after)
                : List.of();
    }

    @Override
    public List<String> explainShark(Scenario scenario, int shark) {
        return AdultReasons.orders(AdultRules.of(scenario), shark);
    }

    @Override
    public List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
        return List.of(Messages.get("adult.why.end", world.turn(), world.sharksLeft(), turnLimit));
    }

    @Override
    public List<Solver> solvers() {
        return BuiltInSolver.list(AdultMistakes.ALL, REFERENCE);
    }
}
