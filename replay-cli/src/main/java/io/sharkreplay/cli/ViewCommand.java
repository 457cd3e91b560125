package io.sharkreplay.cli;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.text.Progress;
import io.sharkreplay.cli.text.Style;
import io.sharkreplay.cli.text.Terminal;
import io.sharkreplay.cli.text.Window;
import io.sharkreplay.cli.view.Browser;
import io.sharkreplay.cli.view.Finding;
import io.sharkreplay.cli.view.Page;
import io.sharkreplay.cli.view.PageFile;
import io.sharkreplay.cli.view.Part;
import io.sharkreplay.cli.view.Run;
import io.sharkreplay.cli.view.Runs;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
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
final class ViewCommand extends Subcommand {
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
    RunOptions options;

    @Mixin
    CatalogOption catalogOption;

    /**
     * Writes the page of one whole replay, or of two of the same board. It replaces an earlier page, and no other file.
     *
     * @throws IllegalArgumentException if the runs are of different boards, or too large for a page
     */
    static void writePage(Path page, Catalog catalog, Path... replays) throws IOException {
        if (replays.length < 1 || replays.length > 2) {
            throw new IllegalArgumentException("a page of " + replays.length + " runs");
        }
        PageFile.check(page, List.of(replays), false);
        try (Runs runs = new Runs()) {
            for (Path replay : replays) {
                runs.open(replay);
            }
            Part whole = Part.of(
                    0, Simulation.MAX_TURNS, null, runs.scenario().board().size());
            Files.writeString(page, pageOf(runs, whole, catalog).render());
        }
    }

    @Override
    int run(Terminal terminal) throws IOException, InputException, InterruptedException {
        Converters.inRange("--to", to, Converters.inRange("--from", from, 0, Simulation.MAX_TURNS), Integer.MAX_VALUE);
        List<Path> inputs = fileB == null ? List.of(fileA) : List.of(fileA, fileB);
        if (output != null) {
            PageFile.check(output, inputs.stream().map(ViewCommand::fileBehind).toList(), force);
        }
        Catalog catalog = catalogOption.load();
        try (Runs runs = new Runs()) {
            load(inputs, runs, catalog, terminal);
            Page page = pageOf(runs, partOf(runs.scenario()), catalog);
            String html = page.render();
            Path file = output == null ? Files.createTempFile("shark-", ".html") : output;
            Files.writeString(file, html);
            report(file, page.part(), output == null && Browser.open(file), terminal);
        }
        return ExitCode.FINE;
    }

    private void load(List<Path> inputs, Runs runs, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        List<Boolean> isBoard = new ArrayList<>();
        for (Path input : inputs) {
            isBoard.add(!Runs.isReplay(input));
        }
        int lastBoard = isBoard.lastIndexOf(true);
        boolean choosesRun = !options.solver.equals(Solver.REFERENCE)
                || options.game != null
                || options.caseNumber != null
                || options.maxTurns != null;
        if (lastBoard < 0 && choosesRun) {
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

    private void play(Path board, String solver, Runs runs, Catalog catalog, Terminal terminal)
            throws IOException, InputException {
        Scenario scenario = options.readOneCase(board, catalog, terminal);
        // A board that is too large is refused before its long run, not after it.
        partOf(scenario);
        Game game = catalog.game(scenario.game());
        Timeline run = new Simulation(game, catalog.solver(game, solver), scenario, options.turnLimit(game));
        Progress.during(terminal, Progress.of(run), () -> runs.record(RunOptions.nameOf(board), run));
    }

    private Part partOf(Scenario scenario) {
        return Part.of(from, to, window, scenario.board().size());
    }

    private static Page pageOf(Runs runs, Part part, Catalog catalog) throws IOException {
        List<Run> shown = runs.list();
        String game = runs.scenario().game();
        Finding finding = shown.size() == 1
                ? null
                : compare(shown.get(0).replay(), shown.get(1).replay(), catalog);
        return new Page(catalog.findGame(game).map(Game::title).orElse(game), shown, finding, part);
    }

    private static Finding compare(Replay a, Replay b, Catalog catalog) throws IOException {
        Comparison comparison = Differ.compare(a.cursor(), b.cursor());
        return new Finding(
                comparison,
                comparison.difference().isEmpty()
                        ? List.of()
                        : Reasons.forDifference(
                                catalog, a, b, comparison.difference().get()));
    }

    private static Path fileBehind(Path input) {
        return input.equals(RunOptions.STANDARD_INPUT) ? Path.of("/dev/stdin") : input;
    }

    private void report(Path file, Part part, boolean opened, Terminal terminal) throws IOException {
        long bytes = Files.size(file);
        if (json) {
            try (Json out = new Json(terminal)) {
                out.begin().put("page", file.toString()).put("bytes", bytes);
                out.put("from", part.from())
                        .put("to", part.to())
                        .put("opened", opened)
                        .end();
            }
            return;
        }
        String name = Style.printable(file.toString());
        terminal.println(Messages.get("view.wrote", name, part.from(), part.to(), (bytes + 500) / 1000));
        if (output == null && !opened) {
            terminal.note(Messages.get("view.noBrowser"));
        }
    }
}
