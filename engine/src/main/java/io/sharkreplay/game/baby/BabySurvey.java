package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Watches a correct run, to tell what a board puts a solution through. */
final class BabySurvey implements EventSink {
    private static final int DISTANT = 3;

    private final Set<BabySituation> found = EnumSet.noneOf(BabySituation.class);
    private final WorldView world;
    private int lastMealCell;

    private BabySurvey(WorldView world) {
        this.world = world;
        lastMealCell = world.sharkCell(SHARK);
    }

    static Simulation correctRun(Scenario scenario) {
        return new Simulation(new BabyShark(), BabySolvers.ALL.get(0), scenario);
    }

    static int meals(Scenario scenario) {
        Simulation run = correctRun(scenario);
        run.finish();
        return BabyAims.mealsToReach(run.world().sharkSize(SHARK)) + run.world().sharkEaten(SHARK);
    }

    static Set<BabySituation> situationsIn(Scenario scenario) {
        Simulation run = correctRun(scenario);
        BabySurvey survey = new BabySurvey(run.world());
        boolean more = true;
        while (more) {
            more = run.advance(survey);
        }
        survey.noteEnd();
        return survey.found;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        note(BabySituation.PASSES_EQUAL_FISH, world.fishAt(to) == size());
        note(BabySituation.CROSSES_START, to == world.board().sharkCell(SHARK));
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        int side = world.size();
        Reach reach = new Reach(side, lastMealCell, cell -> world.fishAt(cell) <= size());
        int distance = reach.distance(at);
        for (int rival : reach.cells()) {
            if (rival != at && reach.distance(rival) == distance && isEdible(rival)) {
                found.add(rival / side == at / side ? BabySituation.TIE_BY_COLUMN : BabySituation.TIE_BY_ROW);
                note(BabySituation.DISTANT_TIE, distance >= DISTANT);
            }
        }
        note(BabySituation.DETOUR, distance > BabyAims.straightDistance(lastMealCell, at, side));
        note(BabySituation.LONG_ROUTE, distance > 2 * side);
        lastMealCell = at;
    }

    private void noteEnd() {
        note(BabySituation.NO_MEAL, world.turn() == 0);
        note(
                BabySituation.WALLED_OFF_FISH,
                IntStream.range(0, world.board().cellCount()).anyMatch(this::isEdible));
        note(BabySituation.SIZE_7, size() > BabyShark.LARGEST_FISH);
        note(BabySituation.SIZE_10, size() > BabyShark.SHARK_MARKER);
        note(BabySituation.SMALLEST_BOARD, world.size() == 2);
        note(BabySituation.LARGEST_BOARD, world.size() == BabyAims.LARGEST);
    }

    private boolean isEdible(int cell) {
        return world.fishAt(cell) > 0 && world.fishAt(cell) < size();
    }

    private int size() {
        return world.sharkSize(SHARK);
    }

    private void note(BabySituation situation, boolean arises) {
        if (arises) {
            found.add(situation);
        }
    }
}
