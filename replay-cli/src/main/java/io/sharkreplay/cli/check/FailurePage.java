package io.sharkreplay.cli.check;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.cli.viewer.PageRange;
import io.sharkreplay.cli.viewer.PageRuns;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The viewer's page of a wrong answer.
 *
 * @param replays the correct run and, where it is known, the wrong one
 */
public record FailurePage(List<Path> replays) {
    /** None for other failures, and none where only a hint is wanted. */
    public static Optional<FailurePage> of(SolutionFailure failure, CheckPlan plan) {
        if (failure.kind() != TrialResult.WRONG_ANSWER || plan.hint()) {
            return Optional.empty();
        }
        Stream<Path> wrong = failure.wrongRun().map(SolutionFailure.WrongRun::replay).stream();
        return failure.example()
                .map(example -> new FailurePage(Stream.concat(Stream.of(example.referenceReplay()), wrong)
                        .toList()));
    }

    /** The page of a failure, if it has been written. */
    static Optional<Path> written(SolutionFailure failure, CheckPlan plan) {
        return of(failure, plan).map(FailurePage::file).filter(Files::exists);
    }

    /** Beside the last replay, and named after it. */
    private Path file() {
        Path replay = replays.get(replays.size() - 1);
        return replay.resolveSibling(String.valueOf(replay.getFileName()).replaceFirst("\\.replay$", ".html"));
    }

    /** It replaces an earlier page, and no other file. */
    public void write(Catalog catalog) throws IOException {
        OutputFile page = PageFile.of(file(), replays, false);
        try (PageRuns runs = new PageRuns()) {
            for (Path replay : replays) {
                runs.open(replay);
            }
            PageRange whole = PageRange.of(
                    0, Simulation.MAX_TURNS, null, runs.scenario().board().size());
            page.write(Page.of(runs, whole, catalog).render());
        }
    }
}
