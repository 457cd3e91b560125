package io.sharkreplay.game.fishing;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.fishing.FishingDraft.Swimmer;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The edits that may make a Fishing King board simpler: fewer rows, columns and sharks, lower speeds and sizes. */
final class FishingExamReductions {
    /** With more sharks than this, there would be thousands of edits to try. */
    private static final int MOST_SHARKS_TO_TIDY = 16;

    private static final int MOST_PARTS = 32;

    private final FishingDraft draft;
    private final List<FishingDraft> edits = new ArrayList<>();

    private FishingExamReductions(FishingDraft draft) {
        this.draft = draft;
    }

    static List<Scenario> of(Scenario scenario) {
        FishingExamReductions reductions = new FishingExamReductions(FishingDraft.of(new World(scenario.board())));
        reductions.crop();
        reductions.removeSharks();
        reductions.rankSizes();
        if (scenario.board().sharkCount() <= MOST_SHARKS_TO_TIDY) {
            IntStream.range(0, scenario.board().sharkCount()).forEach(reductions::tidy);
        }
        return reductions.edits.stream().map(FishingDraft::toScenario).toList();
    }

    private void crop() {
        forEachPart(
                draft.rows(),
                2,
                (from, to) -> edits.add(new FishingDraft(
                        draft.rows() - (to - from),
                        draft.columns(),
                        draft.sharks().stream()
                                .filter(shark -> shark.row() < from || shark.row() >= to)
                                .map(shark ->
                                        shark.row() < from ? shark : shark.at(shark.row() - (to - from), shark.col()))
                                .toList())));
        forEachPart(
                draft.columns(),
                2,
                (from, to) -> edits.add(new FishingDraft(
                        draft.rows(),
                        draft.columns() - (to - from),
                        draft.sharks().stream()
                                .filter(shark -> shark.col() < from || shark.col() >= to)
                                .map(shark ->
                                        shark.col() < from ? shark : shark.at(shark.row(), shark.col() - (to - from)))
                                .toList())));
    }

    private void removeSharks() {
        forEachPart(draft.sharks().size(), 0, (from, to) -> {
            List<Swimmer> kept = new ArrayList<>(draft.sharks());
            kept.subList(from, to).clear();
            edits.add(draft.withSharks(kept));
        });
    }

    /** The halves of so many things, then the quarters and so on, as far as enough are left without that part. */
    private static void forEachPart(int count, int fewestLeft, BiConsumer<Integer, Integer> remove) {
        for (int length = Integer.highestOneBit(count); length >= 1 && length * MOST_PARTS >= count; length /= 2) {
            for (int from = 0; from < count; from += length) {
                int to = Math.min(from + length, count);
                if (count - (to - from) >= fewestLeft) {
                    remove.accept(from, to);
                }
            }
        }
    }

    private void rankSizes() {
        int[] sizes = draft.sharks().stream().mapToInt(Swimmer::size).sorted().toArray();
        edits.add(draft.withEach(shark -> shark.withSize(Arrays.binarySearch(sizes, shark.size()) + 1)));
    }

    private void tidy(int index) {
        Swimmer shark = draft.sharks().get(index);
        int speed = shark.speed();
        IntStream.of(
                        0,
                        1,
                        speed % (2 * draft.rows() - 2),
                        speed % (2 * draft.columns() - 2),
                        speed / 2,
                        speed - 2,
                        speed - 1)
                .filter(slower -> slower >= 0 && slower < speed)
                .forEach(slower -> replace(index, shark.withSpeed(slower)));
        replace(index, shark.withFacing(Direction.UP));
    }

    private void replace(int index, Swimmer shark) {
        List<Swimmer> changed = new ArrayList<>(draft.sharks());
        changed.set(index, shark);
        edits.add(draft.withSharks(changed));
    }
}
