package io.sharkreplay.cli.command;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code shark solvers}: lists the solvers at hand. */
final class SolversCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "GAME", descriptionKey = "gameName")
    @Nullable
    String gameName;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        List<Game> games = gameName == null ? catalog.games() : List.of(catalog.game(gameName));
        List<Solver> solvers =
                games.stream().flatMap(game -> catalog.solvers(game).stream()).toList();
        if (json) {
            printJson(solvers, terminal);
        } else {
            printTable(solvers, terminal);
        }
        return ExitCode.FINE;
    }

    private static void printTable(List<Solver> solvers, Terminal terminal) {
        Table table = new Table()
                .row(
                        Messages.get("cli.label.game"),
                        Messages.get("cli.label.solver"),
                        Messages.get("cli.label.version"),
                        "");
        for (Solver solver : solvers) {
            table.row(
                    solver.game(),
                    solver.name(),
                    solver.version(),
                    solver.isKnownMistake() ? Messages.get("cli.mistake", solver.description()) : solver.description());
        }
        table.lines().forEach(terminal::println);
    }

    private static void printJson(List<Solver> solvers, Terminal terminal) throws IOException {
        try (Json out = new Json(terminal)) {
            out.beginArray();
            for (Solver solver : solvers) {
                out.begin()
                        .put("game", solver.game())
                        .put("name", solver.name())
                        .put("version", solver.version())
                        .put("knownMistake", solver.isKnownMistake())
                        .end();
            }
            out.endArray();
        }
    }
}
