package io.sharkreplay.game.teen;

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
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Sixteen fish swim in turn, and the shark then eats one on the line ahead. The answer is the best score that it can reach. */
public final class TeenShark implements Game {
    /** This game's {@link #id()}. */
    public static final String ID = "teen";

    static final int SHARK = 1;
    static final int SIZE = 4;
    static final int FISH = SIZE * SIZE;

    /** In the order of the input's numbers, which is also the order in which a fish turns. */
    static final List<Heading> HEADINGS = List.of(
            Heading.UP,
            Heading.UP_LEFT,
            Heading.LEFT,
            Heading.DOWN_LEFT,
            Heading.DOWN,
            Heading.DOWN_RIGHT,
            Heading.RIGHT,
            Heading.UP_RIGHT);

    static final Solver REFERENCE =
            new BuiltInSolver(ID, Solver.REFERENCE, false, (scenario, world) -> new TeenPlay(world));

    private static final GameFacts FACTS = GameFacts.STANDARD
            .withOneShark()
            .withoutSmells()
            .withBestLine()
            .withEvents(
                    EventType.FISH_MOVED,
                    EventType.FISH_DISPLACED,
                    EventType.MOVED,
                    EventType.FISH_EATEN,
                    EventType.TURNED,
                    EventType.SCORED)
            .withSentence(EventType.MOVED, () -> Messages.get("teen.event.moved"))
            .withSentence(EventType.FISH_EATEN, () -> Messages.get("teen.event.fishEaten"))
            .withSentence(EventType.TURNED, () -> Messages.get("teen.event.turned"));

    /** For {@link java.util.ServiceLoader}. */
    public TeenShark() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<String> aliases() {
        return Messages.names("teen");
    }

    @Override
    public String title() {
        return Messages.get("teen.title");
    }

    @Override
    public GameFacts facts() {
        return FACTS;
    }

    @Override
    public int firstLineWidth() {
        return 2 * SIZE;
    }

    @Override
    public Scenario read(NumberLines lines) throws InputException {
        int[] numbers = new int[FISH];
        int[] facings = new int[FISH];
        int[] lineOfFish = new int[FISH + 1];
        for (int row = 0; row < SIZE; row++) {
            int shownRow = row + 1;
            int[] pairs = lines.next(2 * SIZE, () -> Messages.get("input.row", shownRow, SIZE));
            for (int col = 0; col < SIZE; col++) {
                int fish = pairs[2 * col];
                int facing = pairs[2 * col + 1];
                if (fish < 1 || fish > FISH) {
                    throw lines.error(Messages.get("teen.badFish", fish, 2 * col + 1));
                }
                if (lineOfFish[fish] != 0) {
                    throw lines.error(Messages.get("teen.repeatedFish", fish, lineOfFish[fish]));
                }
                if (facing < 1 || facing > HEADINGS.size()) {
                    throw lines.error(Messages.get("teen.badFacing", fish, facing));
                }
                lineOfFish[fish] = lines.line();
                numbers[row * SIZE + col] = fish;
                facings[row * SIZE + col] = facing;
            }
        }
        return new TeenDraft(numbers, facings).toScenario();
    }

    @Override
    public String format(Scenario scenario) {
        TeenDraft draft = TeenDraft.of(scenario.board());
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < FISH; cell++) {
            text.append(draft.numbers()[cell])
                    .append(' ')
                    .append(draft.facings()[cell])
                    .append(cell % SIZE == SIZE - 1 ? '\n' : ' ');
        }
        return text.toString();
    }

    @Override
    public void check(Scenario scenario) {
        Board board = scenario.board();
        boolean valid = board.cellCount() == FISH
                && board.fishCount() == FISH
                && Arrays.stream(TeenDraft.of(board).facings()).allMatch(facing -> facing > 0)
                && TeenDraft.of(board).toScenario().equals(scenario);
        if (!valid) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", ID));
        }
    }

    @Override
    public Scenario generate(long seed, BoardShape shape) {
        FACTS.check(shape);
        InputChecks.inRange("N", shape.size().orElse(SIZE), SIZE, SIZE);
        return TeenDraft.lively(new SplittableRandom(seed)).toScenario();
    }

    @Override
    public List<String> explain(Scenario scenario, WorldView world, int shark) {
        return TeenReasons.explain(world);
    }

    @Override
    public List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
        return List.of(Messages.get("teen.why.end"));
    }

    @Override
    public List<Solver> solvers() {
        return BuiltInSolver.list(TeenMistakes.ALL, REFERENCE);
    }
}
