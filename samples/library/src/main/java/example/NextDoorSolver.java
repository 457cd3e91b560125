package example;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.WorldView;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/** A baby shark that eats only what is next to it: right for a while, and then wrong. */
@NullMarked
public final class NextDoorSolver implements Solver {
    private static final int SHARK = 1;

    @Override
    public String game() {
        return "baby";
    }

    @Override
    public String name() {
        return "next-door";
    }

    @Override
    public String version() {
        return "1";
    }

    @Override
    public Play start(Scenario scenario, WorldView world) {
        return new Play() {
            @Override
            public Optional<Outcome> outcome() {
                return wayToMeal(world).isPresent() ? Optional.empty() : Optional.of(Outcome.finished(world.turn()));
            }

            @Override
            public void playTurn(EventSink sink) {
                Direction way = wayToMeal(world).orElseThrow();
                int from = world.sharkCell(SHARK);
                int to = way.neighbour(from, world.size());
                sink.moved(SHARK, from, to, way);
                sink.ate(SHARK, to, world.fishAt(to));
                if (world.sharkEaten(SHARK) == world.sharkSize(SHARK)) {
                    sink.grew(SHARK, world.sharkSize(SHARK) + 1, 0);
                }
            }
        };
    }

    private static Optional<Direction> wayToMeal(WorldView world) {
        return Stream.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN)
                .filter(way -> isEdible(way.neighbour(world.sharkCell(SHARK), world.size()), world))
                .findFirst();
    }

    private static boolean isEdible(int cell, WorldView world) {
        return cell != WorldView.NO_CELL && world.fishAt(cell) > 0 && world.fishAt(cell) < world.sharkSize(SHARK);
    }
}
