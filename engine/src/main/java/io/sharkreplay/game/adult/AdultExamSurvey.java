package io.sharkreplay.game.adult;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches a correct run, to tell what a board puts a solution through. */
final class AdultExamSurvey implements EventSink {
    private static final AdultShark GAME = new AdultShark();

    static final int TURN_LIMIT = GAME.turnLimit();

    private static final List<AdultExamSituation> MEETINGS =
            List.of(AdultExamSituation.TWO_MEET, AdultExamSituation.THREE_MEET, AdultExamSituation.FOUR_MEET);

    private final Set<AdultExamSituation> found = EnumSet.noneOf(AdultExamSituation.class);
    private final Map<Integer, Integer> evictionsByCell = new HashMap<>();
    private final WorldView world;

    private AdultExamSurvey(WorldView world) {
        this.world = world;
    }

    static Simulation correctRun(Scenario scenario, int turnLimit) {
        return new Simulation(GAME, AdultShark.REFERENCE, scenario, turnLimit);
    }

    /** The turn at which one shark is left, or -1 if that is past this limit. */
    static int end(Scenario scenario, int turnLimit) {
        return (int) correctRun(scenario, turnLimit).finish().answer().orElseThrow();
    }

    static Set<AdultExamSituation> situationsIn(Scenario scenario) {
        Simulation run = correctRun(scenario, TURN_LIMIT + 1);
        AdultExamSurvey survey = new AdultExamSurvey(run.world());
        while (run.advance(survey)) {
            survey.evictionsByCell.values().forEach(evicted -> survey.found.add(MEETINGS.get(evicted - 1)));
            survey.evictionsByCell.clear();
        }
        long end = run.outcome().answer().orElseThrow();
        survey.note(AdultExamSituation.ENDS_AT_999, end == TURN_LIMIT - 1);
        survey.note(AdultExamSituation.ENDS_AT_1000, end == TURN_LIMIT);
        survey.note(AdultExamSituation.ENDS_AT_1001, end == TURN_LIMIT + 1);
        survey.note(AdultExamSituation.NO_END_IN_TIME, end < 0);
        survey.note(
                AdultExamSituation.SMELL_OF_ONE_TURN, AdultRules.of(scenario).smellTurns() == 1);
        survey.note(AdultExamSituation.SMALLEST_BOARD, scenario.board().size() == 2);
        survey.note(AdultExamSituation.LARGEST_BOARD, scenario.board().size() == AdultExamBoards.LARGEST);
        return survey.found;
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        int ownSmells = 0;
        for (Direction way : AdultShark.DIRECTIONS) {
            int cell = way.neighbour(from, world.size());
            int owner = cell == WorldView.NO_CELL ? 0 : world.smellOwner(cell);
            ownSmells += owner == shark ? 1 : 0;
            note(AdultExamSituation.SMELL_OF_EVICTED_SHARK, owner != 0 && !world.isOnBoard(owner));
        }
        if (world.smellOwner(to) == shark) {
            found.add(AdultExamSituation.RETURNS_TO_OWN_SMELL);
            note(AdultExamSituation.CHOOSES_AMONG_OWN_SMELLS, ownSmells > 1);
        }
    }

    @Override
    public void evicted(int shark, int by, int at) {
        evictionsByCell.merge(at, 1, Integer::sum);
    }

    private void note(AdultExamSituation situation, boolean arises) {
        if (arises) {
            found.add(situation);
        }
    }
}
