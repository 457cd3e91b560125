package io.sharkreplay.game.fishing;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;

/** What a correct run of Fishing King can come across. */
enum FishingExamSituation implements Situation {
    NO_SHARKS,
    EMPTY_COLUMN,
    STANDS_STILL,
    WHOLE_LAP,
    STOPS_AT_WALL,
    TWO_MEET,
    THREE_MEET,
    TWO_ROWS_OR_COLUMNS,
    LARGEST_BOARD;

    @Override
    public String description() {
        return Messages.get("fishingExam.situation." + name());
    }

    static Set<FishingExamSituation> in(Scenario scenario) {
        Board board = scenario.board();
        Set<FishingExamSituation> found = EnumSet.noneOf(FishingExamSituation.class);
        BitSet fights = new BitSet();
        EventSink survey = new EventSink() {
            @Override
            public void moved(int shark, int from, int to, Direction facing) {
                WHOLE_LAP.noteIf(
                        board.sharkSpeed(shark) >= Lane.of(board, from, facing).lap(), found);
                STOPS_AT_WALL.noteIf(Heading.of(facing).neighbour(to, board) == WorldView.NO_CELL, found);
            }

            @Override
            public void sharkEaten(int shark, int by, int at) {
                found.add(fights.get(at) ? THREE_MEET : TWO_MEET);
                fights.set(at);
            }
        };
        Simulation run = new Simulation(new FishingKing(), FishingKing.REFERENCE, scenario);
        for (long before = 0; run.advance(survey); before = run.world().score()) {
            EMPTY_COLUMN.noteIf(run.world().turn() > 0 && run.world().score() == before, found);
            fights.clear();
        }
        NO_SHARKS.noteIf(board.sharkCount() == 0, found);
        STANDS_STILL.noteIf(
                IntStream.rangeClosed(1, board.sharkCount()).anyMatch(shark -> board.sharkSpeed(shark) == 0), found);
        TWO_ROWS_OR_COLUMNS.noteIf(Math.min(board.rows(), board.columns()) == 2, found);
        LARGEST_BOARD.noteIf(Math.min(board.rows(), board.columns()) == FishingExamBoards.LARGEST, found);
        return found;
    }

    private void noteIf(boolean arises, Set<FishingExamSituation> found) {
        if (arises) {
            found.add(this);
        }
    }
}
