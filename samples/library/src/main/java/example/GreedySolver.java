package example;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;

/** The rules of {@link GreedyShark}. Of two equal fish it takes the one to the right, and the known mistake the one below. */
@NullMarked
record GreedySolver(String name, boolean isKnownMistake) implements Solver {
    @Override
    public String game() {
        return GreedyShark.ID;
    }

    @Override
    public Play start(Scenario scenario, WorldView world) {
        return new Play() {
            @Override
            public void open(EventSink sink) {
                eat(world, sink);
            }

            @Override
            public Optional<Outcome> outcome() {
                boolean isHome = world.sharkCell(1) == world.board().cellCount() - 1;
                return isHome ? Optional.of(Outcome.finished(world.score())) : Optional.empty();
            }

            @Override
            public void playTurn(EventSink sink) {
                int lead = fishTo(Heading.RIGHT, world) - fishTo(Heading.DOWN, world);
                Heading way = lead > 0 || (lead == 0 && !isKnownMistake) ? Heading.RIGHT : Heading.DOWN;
                sink.moved(1, world.sharkCell(1), way.neighbour(world.sharkCell(1), world.board()), way.direction());
                eat(world, sink);
            }
        };
    }

    /** Past the edge it is -1, so that even water is better. */
    private static int fishTo(Heading way, WorldView world) {
        int cell = way.neighbour(world.sharkCell(1), world.board());
        return cell == WorldView.NO_CELL ? -1 : world.fishAt(cell);
    }

    private static void eat(WorldView world, EventSink sink) {
        int size = world.fishAt(world.sharkCell(1));
        if (size > 0) {
            sink.ate(1, world.sharkCell(1), size);
            sink.scored(size);
        }
    }
}
