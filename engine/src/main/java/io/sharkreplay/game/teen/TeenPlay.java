package io.sharkreplay.game.teen;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The rules, one method for each; {@link TeenMistakes} overrides one at a time. The search tries each meal on a copy of the
 * world, by the same events as the run itself.
 */
class TeenPlay implements Solver.Play {
    private final WorldView world;
    private boolean hasEnded;

    /** A fish that the shark may eat, and the best score at the end if it does. */
    record Meal(int fish, int cell, long bestScore) {}

    TeenPlay(WorldView world) {
        if (world.turn() >= 0 && !hasFacings(world)) {
            throw new IllegalArgumentException(Messages.get("teen.noFacing", world.turn()));
        }
        this.world = world;
        // Every turn from 0 on has one meal, except the last.
        hasEnded = IntStream.rangeClosed(1, TeenShark.FISH)
                        .filter(fish -> world.fishCell(fish) == WorldView.NO_CELL)
                        .count()
                <= world.turn();
    }

    /** Whether the shark and every fish face some way. A file may hold any run, and the rules need that. */
    static boolean hasFacings(WorldView world) {
        return world.sharkHeading(TeenShark.SHARK) != Heading.NONE
                && IntStream.rangeClosed(1, TeenShark.FISH).allMatch(fish -> world.fishHeading(fish) != Heading.NONE);
    }

    /** Whether a fish may step onto this cell of the board. */
    boolean isOpen(WorldView pond, int cell) {
        return cell != pond.sharkCell(TeenShark.SHARK);
    }

    /** The way that a fish faces once it has stepped this way. */
    Heading facingAfter(WorldView pond, int fish, Heading step) {
        return step;
    }

    /** Whether the shark can swim across a cell without a fish. */
    boolean crossesGaps() {
        return true;
    }

    @Override
    public void open(EventSink sink) {
        eat(world, fishOn(world, 0), sink);
    }

    @Override
    public Optional<Outcome> outcome() {
        return hasEnded ? Optional.of(Outcome.finished(world.score())) : Optional.empty();
    }

    @Override
    public void playTurn(EventSink sink) {
        swim(world, sink);
        Optional<Meal> best = best(meals(world));
        best.ifPresent(meal -> eat(world, meal.fish(), sink));
        hasEnded = best.isEmpty();
    }

    /** The sink must apply each event to the pond. */
    final void swim(WorldView pond, EventSink sink) {
        for (int fish = 1; fish <= TeenShark.FISH; fish++) {
            int from = pond.fishCell(fish);
            Heading step = from == WorldView.NO_CELL ? Heading.NONE : firstOpenWay(pond, from, pond.fishHeading(fish));
            if (step != Heading.NONE) {
                int to = step.neighbour(from, pond.board());
                int other = fishOn(pond, to);
                sink.fishMoved(fish, from, to, facingAfter(pond, fish, step));
                if (other != 0) {
                    sink.fishDisplaced(other, to, from);
                }
            }
        }
    }

    /** Only a mistake can leave a fish with no way, since every cell has three neighbours or more. */
    private Heading firstOpenWay(WorldView pond, int from, Heading facing) {
        List<Heading> ways = TeenShark.HEADINGS;
        for (int turned = 0, first = ways.indexOf(facing); turned < ways.size(); turned++) {
            Heading way = ways.get((first + turned) % ways.size());
            int to = way.neighbour(from, pond.board());
            if (to != WorldView.NO_CELL && isOpen(pond, to)) {
                return way;
            }
        }
        return Heading.NONE;
    }

    /** The fish on the shark's line, the nearest first. */
    final List<Integer> prey(WorldView pond) {
        List<Integer> prey = new ArrayList<>();
        Heading facing = pond.sharkHeading(TeenShark.SHARK);
        int cell = facing.neighbour(pond.sharkCell(TeenShark.SHARK), pond.board());
        for (; cell != WorldView.NO_CELL; cell = facing.neighbour(cell, pond.board())) {
            int fish = fishOn(pond, cell);
            if (fish != 0) {
                prey.add(fish);
            } else if (!crossesGaps()) {
                break;
            }
        }
        return prey;
    }

    final List<Meal> meals(WorldView pond) {
        List<Meal> meals = new ArrayList<>();
        for (int fish : prey(pond)) {
            meals.add(new Meal(fish, pond.fishCell(fish), bestScoreAfter(pond, fish)));
        }
        return meals;
    }

    /** Of equally good meals, the nearest. */
    static Optional<Meal> best(List<Meal> meals) {
        return meals.stream().reduce((best, next) -> next.bestScore() > best.bestScore() ? next : best);
    }

    private long bestScoreAfter(WorldView pond, int fish) {
        World next = pond.copy();
        eat(next, fish, next);
        swim(next, next);
        return best(meals(next)).map(Meal::bestScore).orElse(next.score());
    }

    static void eat(WorldView pond, int fish, EventSink sink) {
        int from = pond.sharkCell(TeenShark.SHARK);
        int at = pond.fishCell(fish);
        if (at != from) {
            sink.moved(TeenShark.SHARK, from, at, Direction.NONE);
        }
        sink.fishEaten(TeenShark.SHARK, fish, at);
        sink.turned(TeenShark.SHARK, pond.fishHeading(fish));
        sink.scored(fish);
    }

    /** The number of the fish on a cell, or 0. */
    static int fishOn(WorldView pond, int cell) {
        int fish = TeenShark.FISH;
        while (fish > 0 && pond.fishCell(fish) != cell) {
            fish--;
        }
        return fish;
    }
}
