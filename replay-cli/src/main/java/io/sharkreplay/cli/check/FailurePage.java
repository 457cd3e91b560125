package io.sharkreplay.cli.check;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.judge.CheckPlan;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.program.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The page that is saved with a failing board. */
public record FailurePage(SolutionFailure failure, CheckPlan plan, Path file) {
    /** None without a board, and none where only a hint is wanted. It lies beside the last replay, and is named after it. */
    public static Optional<FailurePage> of(SolutionFailure failure, CheckPlan plan) {
        return failure.wrongRun()
                .map(SolutionFailure.WrongRun::replay)
                .or(() -> failure.example().map(SolutionFailure.Example::referenceReplay))
                .filter(replay -> !plan.hint())
                .map(replay -> replay.resolveSibling(
                        String.valueOf(replay.getFileName()).replaceFirst("\\.replay$", ".html")))
                .map(file -> new FailurePage(failure, plan, file));
    }

    /** The same page under a name of this solution's own, since classmates who make one mistake share its replays. */
    public FailurePage among(List<Solution> solutions, Solution own) {
        String mark = solutions.size() == 1 ? "" : ".%08x".formatted(own.name().hashCode());
        return new FailurePage(
                failure,
                plan,
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.html$", mark + ".html")));
    }

    /** The page of a failure of the only solution, if it has been written. */
    static Optional<Path> written(SolutionFailure failure, CheckPlan plan) {
        return of(failure, plan).map(FailurePage::file).filter(Files::exists);
    }

    /** Gives its path. It replaces an earlier page, and no other file. */
    public Path write(CheckReport report, Catalog catalog, Game game) throws IOException {
        String name = report.solution()
                .file()
                .map(source -> String.valueOf(source.getFileName()))
                .orElse(report.solution().name());
        PageFile.of(file, List.of(), false)
                .write(new SolutionPage(Style.printable(name), catalog, game, plan).render(report, failure));
        return file;
    }
}
