package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.cli.viewer.Browser;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.cli.viewer.PageRange;
import io.sharkreplay.cli.viewer.PageRuns;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark view}: one offline HTML page that plays a run, or two side by side. */
public final class ViewCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", descriptionKey = "viewed")
    Path fileA;

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", descriptionKey = "viewedOther")
    @Nullable
    Path fileB;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PAGE.html")
    @Nullable
    Path output;

    @Option(names = {"-f", "--force"})
    boolean force;

    @Option(names = "--from", paramLabel = "TURN")
    int from;

    @Option(names = "--to", paramLabel = "TURN")
    int to = Simulation.MAX_TURNS;

    @Option(names = "--window", paramLabel = "ROW,COL,HEIGHT,WIDTH")
    @Nullable
    Window window;

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException, InputException, InterruptedException {
        Converters.inRange("--to", to, Converters.inRange("--from", from, 0, Simulation.MAX_TURNS), Integer.MAX_VALUE);
        List<Path> inputs = fileB == null ? List.of(fileA) : List.of(fileA, fileB);
        OutputFile named = output == null
                ? null
                : PageFile.of(output, inputs.stream().map(RunOptions::fileOf).toList(), force);
        Catalog catalog = catalogOption.load();
        try (PageRuns runs = new PageRuns()) {
            load(inputs, runs, catalog, terminal);
            Page page = Page.of(runs, rangeOf(runs.scenario()), catalog);
            String html = page.render();
            OutputFile file =
                    named != null ? named : PageFile.of(Files.createTempFile("shark-", ".html"), List.of(), true);
            file.write(html);
            report(file.path(), page.range(), output == null && Browser.open(file.path()), terminal);
        }
        return ExitCode.FINE;
    }

    private void load(List<Path> inputs, PageRuns runs, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        List<Boolean> isBoard = new ArrayList<>();
        for (Path input : inputs) {
            isBoard.add(!PageRuns.isReplay(input));
        }
        int lastBoard = isBoard.lastIndexOf(true);
        if (lastBoard < 0 && options.isGiven()) {
            throw new UsageException("view.needsBoard");
        }
        for (int i = 0; i < inputs.size(); i++) {
            if (isBoard.get(i)) {
                // Two boards with one solver would only ever show the same run twice.
                play(inputs.get(i), i == lastBoard ? options.solver : Solver.REFERENCE, runs, catalog, terminal);
            } else {
                Replay replay = runs.open(inputs.get(i));
                if (replay.outcome().ending() == Ending.TORN) {
                    ReplayFiles.warnTorn(inputs.get(i), replay.lastTurn(), terminal);
                }
            }
        }
    }

    private void play(Path board, String solver, PageRuns runs, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        Scenario scenario = options.readOneCase(board, catalog, terminal);
        PageRange range = rangeOf(scenario);
        Game game = catalog.game(scenario.game());
        Timeline run = new Simulation(game, catalog.solver(game, solver), scenario, options.turnLimit(game));
        Progress.during(
                terminal, Progress.of(run), () -> runs.record(RunOptions.nameOf(board), run, range, fileB != null));
    }

    private PageRange rangeOf(Scenario scenario) {
        return PageRange.of(from, to, window, scenario.board());
    }

    private void report(Path file, PageRange range, boolean opened, Terminal terminal) throws IOException {
        long bytes = Files.size(file);
        if (json) {
            try (Json out = new Json(terminal)) {
                out.begin().put("page", file.toString()).put("bytes", bytes);
                out.put("from", range.from())
                        .put("to", range.to())
                        .put("opened", opened)
                        .end();
            }
            return;
        }
        String name = Style.printable(file.toString());
        terminal.println(Messages.get("view.wrote", name, range.from(), range.to(), (bytes + 500) / 1000));
        if (output == null && !opened) {
            terminal.note(Messages.get("view.noBrowser"));
        }
    }
}
