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
final class BabyExamSurvey implements EventSink {
    private static final int DISTANT = 3;

    private final Set<BabyExamSituation> found = EnumSet.noneOf(BabyExamSituation.class);
    private final WorldView world;
    private int lastMealCell;

    private BabyExamSurvey(WorldView world) {
        this.world = world;
        lastMealCell = world.sharkCell(SHARK);
    }

    static Simulation correctRun(Scenario scenario) {
        return new Simulation(new BabyShark(), BabyShark.REFERENCE, scenario);
    }

    static int meals(Scenario scenario) {
        Simulation run = correctRun(scenario);
        run.finish();
        return BabyExamBoards.mealsToReach(run.world().sharkSize(SHARK))
                + run.world().sharkEaten(SHARK);
    }

    static Set<BabyExamSituation> situationsIn(Scenario scenario) {
        Simulation run = correctRun(scenario);
        BabyExamSurvey survey = new BabyExamSurvey(run.world());
        boolean more = true;
        while (more) {
            more = run.advance(survey);
        }
        survey.noteEnd();
        return survey.found;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        note(BabyExamSituation.PASSES_EQUAL_FISH, world.fishAt(to) == size());
        note(BabyExamSituation.CROSSES_START, to == world.board().sharkCell(SHARK));
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        int side = world.size();
        PlainSearch reach = new PlainSearch(side, lastMealCell, cell -> world.fishAt(cell) <= size());
        int distance = reach.distance(at);
        for (int rival : reach.cells()) {
            if (rival != at && reach.distance(rival) == distance && isEdible(rival)) {
                found.add(rival / side == at / side ? BabyExamSituation.TIE_BY_COLUMN : BabyExamSituation.TIE_BY_ROW);
                note(BabyExamSituation.DISTANT_TIE, distance >= DISTANT);
            }
        }
        note(BabyExamSituation.DETOUR, distance > BabyExamBoards.straightDistance(lastMealCell, at, side));
        note(BabyExamSituation.LONG_ROUTE, distance > 2 * side);
        lastMealCell = at;
    }

    private void noteEnd() {
        note(BabyExamSituation.NO_MEAL, world.turn() == 0);
        note(
                BabyExamSituation.WALLED_OFF_FISH,
                IntStream.range(0, world.board().cellCount()).anyMatch(this::isEdible));
        note(BabyExamSituation.SIZE_7, size() > BabyShark.LARGEST_FISH);
        note(BabyExamSituation.SIZE_10, size() > BabyShark.SHARK_MARKER);
        note(BabyExamSituation.SMALLEST_BOARD, world.size() == 2);
        note(BabyExamSituation.LARGEST_BOARD, world.size() == BabyExamBoards.LARGEST);
    }

    private boolean isEdible(int cell) {
        return world.fishAt(cell) > 0 && world.fishAt(cell) < size();
    }

    private int size() {
        return world.sharkSize(SHARK);
    }

    private void note(BabyExamSituation situation, boolean arises) {
        if (arises) {
            found.add(situation);
        }
    }
}
