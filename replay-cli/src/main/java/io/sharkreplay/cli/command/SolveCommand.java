package io.sharkreplay.cli.command;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.GivenBoards;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Case;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code shark solve}: the answer of each case, as a judge expects. */
final class SolveCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", descriptionKey = "input")
    Path input = RunOptions.STANDARD_INPUT;

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException, InputException {
        Catalog catalog = catalogOption.load();
        for (Case board : options.readCases(input, catalog, terminal)) {
            Simulation simulation = options.simulate(board.scenario(), catalog);
            Outcome outcome = Progress.during(terminal, Progress.of(simulation), simulation::finish);
            if (json) {
                printJson(board, simulation, terminal);
            } else {
                terminal.println(outcome.wholeAnswer()
                        .map(Answer::text)
                        .orElse(outcome.ending().name()));
            }
            GivenBoards.warnOfStatedAnswer(RunOptions.nameOf(input), board, outcome, options.solver, terminal);
        }
        return ExitCode.FINE;
    }

    private static void printJson(Case board, Simulation simulation, Terminal terminal) throws IOException {
        try (Json out = new Json(terminal)) {
            out.begin()
                    .put("game", board.scenario().game())
                    .put("line", board.line())
                    .put("turns", simulation.world().turn())
                    .put("ending", simulation.outcome().ending().name())
                    .put("answer", simulation.outcome().answer())
                    .put("answerText", textOf(simulation.outcome().wholeAnswer()))
                    .put("statedAnswer", board.statedAnswer())
                    .put("statedAnswerText", textOf(board.wholeStatedAnswer()))
                    .end();
        }
    }

    private static @Nullable String textOf(Optional<Answer> answer) {
        return answer.map(Answer::text).orElse(null);
    }
}
