package io.sharkreplay.cli.compare;

import io.sharkreplay.game.Game;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Entrant;
import io.sharkreplay.judge.search.SearchPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * All that {@code compare} has to tell.
 *
 * @param origins the file and line of each of the user's own boards; empty if the boards were generated
 * @param page the page of the example, if it was written
 */
public record CompareOutput(
        Game game,
        Entrant a,
        Entrant b,
        SearchPlan plan,
        List<String> origins,
        CompareReport report,
        Optional<Path> page) {
    /** The places of the user's own boards that differ. */
    List<String> differingOrigins() {
        return origins.isEmpty()
                ? List.of()
                : report.differing().stream().mapToObj(origins::get).toList();
    }
}
