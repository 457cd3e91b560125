package io.sharkreplay.cli;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.judge.Failure;
import io.sharkreplay.internal.judge.Plan;
import io.sharkreplay.internal.judge.search.Verdict;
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
record FailurePage(List<Path> replays) {
    /** None for other failures, and none where only a hint is wanted. */
    static Optional<FailurePage> of(Failure failure, Plan plan) {
        if (failure.kind() != Verdict.WRONG_ANSWER || plan.hint()) {
            return Optional.empty();
        }
        Stream<Path> wrong = failure.wrongRun().map(Failure.WrongRun::replay).stream();
        return failure.example()
                .map(example -> new FailurePage(Stream.concat(Stream.of(example.referenceReplay()), wrong)
                        .toList()));
    }

    /** The page of a failure, if it has been written. */
    static Optional<Path> written(Failure failure, Plan plan) {
        return of(failure, plan).map(FailurePage::file).filter(Files::exists);
    }

    /** Beside the last replay, and named after it. */
    private Path file() {
        Path replay = replays.get(replays.size() - 1);
        return replay.resolveSibling(String.valueOf(replay.getFileName()).replaceFirst("\\.replay$", ".html"));
    }

    void write(Catalog catalog) throws IOException {
        ViewCommand.writePage(file(), catalog, replays.toArray(Path[]::new));
    }
}
