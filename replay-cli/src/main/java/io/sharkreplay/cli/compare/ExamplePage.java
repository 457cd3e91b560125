package io.sharkreplay.cli.compare;

import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.cli.viewer.PageRange;
import io.sharkreplay.cli.viewer.PageRuns;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.Counterexample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The viewer's page of a counterexample, beside its replays. */
public final class ExamplePage {
    private ExamplePage() {}

    /** A page is an extra: one that cannot be made, as of a board that is too large, must not cost the report. */
    public static Optional<Path> write(Counterexample example, Catalog catalog, Terminal terminal) {
        List<Path> replays = example.replays();
        if (replays.isEmpty()) {
            return Optional.empty();
        }
        Path file = example.input()
                .resolveSibling(String.valueOf(example.input().getFileName()).replaceFirst("\\.in$", ".html"));
        try (PageRuns runs = new PageRuns()) {
            for (Path replay : replays) {
                runs.open(replay);
            }
            PageRange whole = PageRange.of(
                    0, Simulation.MAX_TURNS, null, example.testCase().scenario().board());
            PageFile.of(file, replays, false)
                    .write(Page.of(runs, whole, catalog).render());
            return Optional.of(file);
        } catch (IOException | IllegalArgumentException e) {
            terminal.warn(Messages.get("compare.noPage", ErrorMessages.describe(e)));
            return Optional.empty();
        }
    }
}
