package io.sharkreplay.game.fishing;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.internal.text.InputChecks;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;

/** An angler walks along the shore and catches a shark from each column, while the rest swim and eat each other. */
public final class FishingKing implements Game {
    /** This game's {@link #id()}. */
    public static final String ID = "fishing";

    /** The highest speed, and the largest size, that a shark may have. */
    public static final int MAX_VALUE = 1_000_000_000;

    /** In the order of the input's numbers, which have right before left. */
    static final List<Direction> DIRECTIONS = List.of(Direction.UP, Direction.DOWN, Direction.RIGHT, Direction.LEFT);

    static final Solver REFERENCE = solver(Solver.REFERENCE, false, FishingReferencePlay::new);

    /** A figure in a hat, with a rod whose line hangs down into the column. */
    private static final String ANGLER =
            "M-13-19a11 11 0 1 0 0 .1zM-42-27h36l-10-7-4-10h-10l-4 10zM-38-8h26l16 10 26-40 4 2v84h-3v-75l-25 39-18-8v32h-26z";

    private static final GameFacts FACTS = GameFacts.STANDARD
            .withRectangularBoards()
            .withoutSmells()
            .withEvents(
                    EventType.ANGLER_MOVED, EventType.CAUGHT, EventType.SCORED, EventType.MOVED, EventType.SHARK_EATEN)
            .withInputCountingFromOne()
            .withSentence(EventType.MOVED, () -> Messages.get("fishing.event.moved"))
            .withSprite(GameFacts.Piece.ANGLER, ANGLER);

    /** For {@link java.util.ServiceLoader}. */
    public FishingKing() {}

    static Solver solver(String name, boolean isKnownMistake, Function<WorldView, Solver.Play> plays) {
        return new BuiltInSolver(ID, name, isKnownMistake, (scenario, world) -> {
            BuiltInSolver.requireStraightFacings(world);
            return plays.apply(world);
        });
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> aliases() {
        return Messages.names("fishing");
    }

    @Override
    public String title() {
        return Messages.get("fishing.title");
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
        return FishingText.read(lines);
    }

    @Override
    public String format(Scenario scenario) {
        return FishingText.format(scenario.board());
    }

    @Override
    public void check(Scenario scenario) {
        Board board = scenario.board();
        boolean valid = Math.min(board.rows(), board.columns()) >= 2
                && FishingText.firstTwins(board, board::sharkCell).length == 0
                && FishingText.firstTwins(board, board::sharkSize).length == 0;
        for (int shark = 1; valid && shark <= board.sharkCount(); shark++) {
            valid = board.sharkFacing(shark) != Direction.NONE
                    && board.sharkSpeed(shark) >= 0
                    && board.sharkSize(shark) >= 1;
        }
        if (!valid) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", ID));
        }
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        FACTS.check(shape);
        SplittableRandom random = new SplittableRandom(seed);
        int smallest =
                Math.max(4, (int) Math.ceil(Math.sqrt(Math.min(shape.sharks().orElse(0), Board.MAX_SHARKS))));
        int rows = InputChecks.inRange(
                "R", shape.rows().orElse(shape.size().orElse(smallest + random.nextInt(5))), 2, Board.MAX_SIZE);
        int columns = InputChecks.inRange("C", shape.size().orElse(smallest + random.nextInt(7)), 2, Board.MAX_SIZE);
        int most = Math.min(rows * columns, Board.MAX_SHARKS);
        int sharks = InputChecks.inRange("M", shape.sharks().orElse(random.nextInt(most / 4, most / 2 + 1)), 0, most);
        return FishingDraft.random(rows, columns, sharks, 2 * Math.max(rows, columns), random)
                .toScenario();
    }

    @Override
    public List<String> explain(Scenario scenario, WorldView world, int shark) {
        return new FishingReasons(world).explain(shark);
    }

    @Override
    public List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
        return List.of(Messages.get("fishing.why.end", world.board().columns()));
    }

    @Override
    public List<Solver> solvers() {
        return BuiltInSolver.list(FishingMistakes.ALL, REFERENCE);
    }
}
