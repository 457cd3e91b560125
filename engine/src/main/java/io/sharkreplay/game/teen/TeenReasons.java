package io.sharkreplay.game.teen;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;

/** Says which fish have to turn in the next turn, and what each meal on the shark's line would lead to. */
final class TeenReasons {
    private TeenReasons() {}

    static List<String> explain(WorldView world) {
        if (world.turn() < 0) {
            int first = TeenPlay.fishOn(world, 0);
            return List.of(Messages.get("teen.why.start", first, name(0), name(world.fishHeading(first))));
        }
        if (!TeenPlay.hasFacings(world)) {
            return List.of();
        }
        World pond = world.copy();
        TeenPlay play = new TeenPlay(pond);
        List<String> lines = new ArrayList<>();
        play.swim(pond, turnsInto(lines, pond).andThen(pond));
        lines.addAll(choice(pond, play.meals(pond)));
        return lines;
    }

    private static EventSink turnsInto(List<String> lines, WorldView pond) {
        return new EventSink() {
            @Override
            public void fishMoved(int fish, int from, int to, Heading facing) {
                Heading before = pond.fishHeading(fish);
                if (facing != before) {
                    boolean isWall = before.neighbour(from, pond.board()) == WorldView.NO_CELL;
                    lines.add(Messages.get(
                            isWall ? "teen.why.wall" : "teen.why.shark", fish, name(from), name(before), name(facing)));
                }
            }
        };
    }

    private static List<String> choice(WorldView pond, List<TeenPlay.Meal> meals) {
        String place = name(pond.sharkCell(TeenShark.SHARK));
        String facing = name(pond.sharkHeading(TeenShark.SHARK));
        if (meals.isEmpty()) {
            return List.of(Messages.get("teen.why.none", place, facing, pond.score()));
        }
        List<String> lines = new ArrayList<>(List.of(Messages.get("teen.why.line", place, facing)));
        meals.forEach(meal ->
                lines.add("  " + Messages.get("teen.why.meal", meal.fish(), name(meal.cell()), meal.bestScore())));
        TeenPlay.Meal best = TeenPlay.best(meals).orElseThrow();
        boolean isTie = meals.stream()
                        .filter(meal -> meal.bestScore() == best.bestScore())
                        .count()
                > 1;
        lines.add(Messages.get(isTie ? "teen.why.takesNearest" : "teen.why.takes", best.fish(), best.bestScore()));
        return lines;
    }

    private static String name(int cell) {
        return Messages.cellNumbered(cell, TeenShark.SIZE);
    }

    private static String name(Heading way) {
        return Messages.get("world.direction." + way);
    }
}
