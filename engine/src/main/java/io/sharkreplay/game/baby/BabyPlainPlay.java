package io.sharkreplay.game.baby;

import static io.sharkreplay.game.baby.BabyShark.SHARK;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules, written to be read: one method for each. {@link BabyMistakes} overrides one at a time. */
class BabyPlainPlay implements Solver.Play {
    final WorldView world;
    private Hunt hunt = new Hunt(WorldView.NO_CELL, new ArrayDeque<>());

    /** A fish and a step for each turn until it is eaten. The last step lands on it, however far that is. */
    record Hunt(int fish, Deque<Direction> steps) {}

    BabyPlainPlay(WorldView world) {
        this.world = world;
    }

    boolean canPass(int cell) {
        return world.fishAt(cell) <= size();
    }

    boolean canEat(int cell) {
        return world.fishAt(cell) > 0 && world.fishAt(cell) < size();
    }

    /** Cells are numbered row by row, so the lowest is the topmost and then the leftmost. */
    Comparator<Integer> tieBreak() {
        return Comparator.naturalOrder();
    }

    boolean grows() {
        return world.sharkEaten(SHARK) >= size();
    }

    int mealsAfterGrowing() {
        return 0;
    }

    Optional<Hunt> nextHunt() {
        PlainSearch reach = reachFrom(position());
        return reach.cells().stream()
                .filter(this::isPrey)
                .min(Comparator.comparingInt(reach::distance).thenComparing(tieBreak()))
                .map(fish -> new Hunt(fish, reach.routeTo(fish)));
    }

    @Override
    public Optional<Outcome> outcome() {
        if (hunt.steps().isEmpty()) {
            hunt = nextHunt().orElse(hunt);
        }
        return hunt.steps().isEmpty() ? Optional.of(Outcome.finished(world.turn())) : Optional.empty();
    }

    @Override
    public void playTurn(EventSink sink) {
        Direction step = hunt.steps().removeFirst();
        if (hunt.steps().isEmpty()) {
            sink.moved(SHARK, position(), hunt.fish(), step);
            sink.ate(SHARK, hunt.fish(), world.fishAt(hunt.fish()));
            if (grows()) {
                sink.grew(SHARK, size() + 1, mealsAfterGrowing());
            }
        } else if (step != Direction.NONE) {
            sink.moved(SHARK, position(), position() + step.offset(world.size()), step);
        }
    }

    /** A wrong run may leave the shark on a fish. A meal takes a move, so that one does not count. */
    final boolean isPrey(int cell) {
        return cell != position() && canEat(cell);
    }

    final PlainSearch reachFrom(int start) {
        return new PlainSearch(world.size(), start, cell -> cell == position() || canPass(cell));
    }

    final Stream<Integer> edibleFish() {
        return IntStream.range(0, world.board().cellCount())
                .filter(this::isPrey)
                .boxed();
    }

    final int position() {
        return world.sharkCell(SHARK);
    }

    final int size() {
        return world.sharkSize(SHARK);
    }
}
