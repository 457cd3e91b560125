package io.sharkreplay.game.adult;

import io.sharkreplay.exam.BoardCrop;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.adult.AdultExamDraft.Shark;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The edits that may make an Adult Shark board simpler: fewer rows, fewer sharks, a smaller k, plainer orders. */
final class AdultExamReductions {
    /** With more sharks than this, nobody reads their orders, and there would be thousands of edits to try. */
    private static final int MOST_SHARKS_TO_TIDY = 12;

    private static final int PLAIN_ORDER = 0;

    private final AdultExamDraft draft;
    private final List<AdultExamDraft> edits = new ArrayList<>();

    private AdultExamReductions(AdultExamDraft draft) {
        this.draft = draft;
    }

    static List<Scenario> of(AdultExamDraft draft) {
        AdultExamReductions reductions = new AdultExamReductions(draft);
        BoardCrop.of(draft.size()).forEach(reductions::crop);
        reductions.removeSharks();
        reductions.shortenSmells();
        if (draft.sharks().size() <= MOST_SHARKS_TO_TIDY) {
            reductions.skipTurns();
            IntStream.range(0, draft.sharks().size()).forEach(reductions::tidy);
        }
        return reductions.edits.stream()
                .filter(AdultExamDraft::isValid)
                .map(AdultExamDraft::toScenario)
                .toList();
    }

    private void crop(BoardCrop crop) {
        List<Shark> kept = draft.sharks().stream()
                .map(shark -> shark.at(crop.newCell(shark.cell())))
                .filter(shark -> shark.cell() != WorldView.NO_CELL)
                .toList();
        edits.add(new AdultExamDraft(crop.newSize(), draft.smellTurns(), kept));
    }

    private void removeSharks() {
        int count = draft.sharks().size();
        for (int run = Integer.highestOneBit(count); run >= 1; run /= 2) {
            for (int from = 0; from < count; from += run) {
                List<Shark> kept = new ArrayList<>(draft.sharks());
                kept.subList(from, Math.min(from + run, count)).clear();
                edits.add(draft.withSharks(kept));
            }
        }
    }

    private void shortenSmells() {
        for (int less = draft.smellTurns() - 1; less >= 1; less /= 2) {
            edits.add(draft.withSmellTurns(draft.smellTurns() - less));
        }
    }

    /** Starts from where a correct run has the sharks later on, which keeps what happens near its end. */
    private void skipTurns() {
        Simulation run = AdultExamSurvey.correctRun(draft.toScenario(), AdultExamSurvey.TURN_LIMIT);
        WorldView world = run.world();
        int latestFirst = edits.size();
        while (run.advance() && world.sharksLeft() > 1) {
            if (Integer.bitCount(world.turn()) == 1) {
                List<Shark> moved = new ArrayList<>();
                for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
                    List<Integer> orders = draft.sharks().get(shark - 1).orders();
                    moved.add(new Shark(world.sharkCell(shark), world.sharkFacing(shark), orders));
                }
                edits.add(latestFirst, draft.withSharks(moved));
            }
        }
    }

    private void tidy(int index) {
        Shark shark = draft.sharks().get(index);
        edits.add(draft.withShark(index, new Shark(shark.cell(), shark.facing(), Collections.nCopies(4, PLAIN_ORDER))));
        for (Direction facing : AdultShark.DIRECTIONS) {
            edits.add(draft.withShark(index, shark.withOrder(facing, PLAIN_ORDER)));
        }
        edits.add(draft.withShark(index, new Shark(shark.cell(), Direction.UP, shark.orders())));
    }
}
