package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.WatchFacts;
import io.sharkreplay.game.Aspect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Readings that together give a program's steps.
 *
 * @param cells where the sharks are
 * @param clock the turn of each step, where a step is not just one turn
 * @param details whatever else could be found
 */
record RunReading(WatchFacts facts, Reading cells, Optional<Reading> clock, Map<Aspect, Reading> details) {
    RunOutline outline(WatchedRun run) {
        return new RunOutline(this, run);
    }

    /** Its outline of each example. */
    List<RunOutline> examples() {
        return cells.viewpoint().examples().stream().map(this::outline).toList();
    }

    /** The readings behind these aspects. */
    Stream<Reading> readings(Set<Aspect> aspects) {
        return Stream.of(
                        Stream.of(cells),
                        clock.stream(),
                        details.keySet().stream().filter(aspects::contains).map(details::get))
                .flatMap(some -> some);
    }
}
