package io.sharkreplay.game.baby;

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
import java.util.Set;
import java.util.SplittableRandom;

/** One shark eats the nearest smaller fish until none is in reach. The answer is the turn of its last meal. */
public final class BabyShark implements Game {
    /** This game's {@link #id()}. */
    public static final String ID = "baby";

    static final int SHARK = 1;
    static final int START_SIZE = 2;
    static final int LARGEST_FISH = 6;
    static final int SHARK_MARKER = 9;

    static final Solver REFERENCE =
            new BuiltInSolver(ID, Solver.REFERENCE, false, (scenario, world) -> new BabyReferencePlay(world));

    private static final Solver PER_FISH =
            new BuiltInSolver(ID, "per-fish", false, (scenario, world) -> new BabyPerFishPlay(world));
    private static final GameFacts FACTS =
            GameFacts.STANDARD.withStep(GameFacts.Step.MEAL).withOneShark().withoutSmells();

    /** For {@link java.util.ServiceLoader}. */
    public BabyShark() {}

    static Scenario scenario(int size, byte[] fish, int start) {
        return new Scenario(
                ID,
                Board.builder(size, 1)
                        .fish(fish)
                        .shark(SHARK, start, Direction.NONE, START_SIZE)
                        .build());
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> aliases() {
        return Messages.names("baby");
    }

    @Override
    public String title() {
        return Messages.get("baby.title");
    }

    @Override
    public GameFacts facts() {
        return FACTS;
    }

    @Override
    public int firstLineWidth() {
        return 1;
    }

    @Override
    public Scenario read(NumberLines lines) throws InputException {
        return BabyText.read(lines);
    }

    @Override
    public String format(Scenario scenario) {
        return BabyText.format(scenario.board());
    }

    @Override
    public void check(Scenario scenario) {
        Board board = scenario.board();
        boolean valid = board.sharkCount() == 1
                && board.sharkSize(SHARK) == START_SIZE
                && board.fishAt(board.sharkCell(SHARK)) == 0;
        for (int cell = 0; valid && cell < board.cellCount(); cell++) {
            valid = board.fishAt(cell) <= LARGEST_FISH;
        }
        if (!valid) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", ID));
        }
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        FACTS.check(shape);
        SplittableRandom random = new SplittableRandom(seed);
        int size = InputChecks.inRange("N", shape.size().orElse(random.nextInt(4, 13)), 2, Board.MAX_SIZE);
        byte[] fish = new byte[size * size];
        double density = random.nextDouble(0.25, 0.85);
        for (int cell = 0; cell < fish.length; cell++) {
            // The smaller of two draws: with sizes spread evenly, most sharks would starve where they start.
            int fishSize = 1 + Math.min(random.nextInt(LARGEST_FISH), random.nextInt(LARGEST_FISH));
            fish[cell] = (byte) (random.nextDouble() < density ? fishSize : 0);
        }
        int start = random.nextInt(fish.length);
        fish[start] = 0;
        return scenario(size, fish, start);
    }

    /** The problem does not say which of several shortest routes the shark takes. */
    @Override
    public Set<EventType> decisiveEvents() {
        return Set.of(EventType.ATE, EventType.GREW);
    }

    @Override
    public List<String> explain(Scenario scenario, WorldView world, int shark) {
        return new BabyReasons(world).explain();
    }

    @Override
    public List<Solver> solvers() {
        return BuiltInSolver.list(BabyMistakes.ALL, REFERENCE, PER_FISH);
    }
}
