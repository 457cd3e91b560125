package io.sharkreplay.game.teen;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What the best line of a Teen Shark board can come across. */
enum TeenExamSituation implements Situation {
    OVER_AT_ONCE,
    CROSSES_A_GAP,
    THREE_CELLS_AWAY,
    LEAVES_A_HIGHER_FISH,
    EIGHT_MEALS;

    @Override
    public String description() {
        return Messages.get("teenExam.situation." + name());
    }

    static Set<TeenExamSituation> in(Scenario scenario) {
        Set<TeenExamSituation> found = EnumSet.noneOf(TeenExamSituation.class);
        Simulation run = new Simulation(new TeenShark(), TeenShark.REFERENCE, scenario);
        EventSink survey = new EventSink() {
            @Override
            public void moved(int shark, int from, int to, Direction facing) {
                surveyLine(run.world(), to, found);
            }
        };
        int meals = -1;
        while (run.advance(survey)) {
            meals++;
        }
        if (meals == 1 || meals >= 8) {
            found.add(meals == 1 ? OVER_AT_ONCE : EIGHT_MEALS);
        }
        return found;
    }

    private static void surveyLine(WorldView world, int meal, Set<TeenExamSituation> found) {
        Heading facing = world.sharkHeading(TeenShark.SHARK);
        List<Integer> line = IntStream.iterate(
                        world.sharkCell(TeenShark.SHARK),
                        cell -> cell != WorldView.NO_CELL,
                        cell -> facing.neighbour(cell, world.board()))
                .skip(1)
                .map(cell -> TeenPlay.fishOn(world, cell))
                .boxed()
                .toList();
        int fish = TeenPlay.fishOn(world, meal);
        if (line.subList(0, line.indexOf(fish)).contains(0)) {
            found.add(CROSSES_A_GAP);
        }
        if (line.indexOf(fish) == 2) {
            found.add(THREE_CELLS_AWAY);
        }
        if (Collections.max(line) > fish) {
            found.add(LEAVES_A_HIGHER_FISH);
        }
    }
}
