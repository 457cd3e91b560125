package io.sharkreplay.cli.report;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.Set;

/** Facts about a run, in words. */
public final class RunText {
    private RunText() {}

    /** As {@code --solver} takes it. */
    public static String solver(RunHeader header) {
        return Style.printable(header.solver() + "@" + header.solverVersion());
    }

    /** A built-in solver's name for people. */
    public static Optional<String> title(String game, String solver) {
        try {
            return Optional.of(Messages.get(game + ".title." + solver));
        } catch (MissingResourceException notBuiltIn) {
            return Optional.empty();
        }
    }

    public static String outcome(Outcome outcome) {
        return Messages.get(
                "cli.ending." + outcome.ending(),
                outcome.wholeAnswer().map(Answer::toString).orElse(""));
    }

    /** Prints a board as a judge would give it to a program. */
    public static void printInput(Game game, Scenario scenario, boolean json, Terminal terminal) throws IOException {
        if (json) {
            try (Json out = new Json(terminal)) {
                out.begin()
                        .put("game", game.id())
                        .put("input", game.format(scenario))
                        .end();
            }
        } else {
            terminal.print(game.format(scenario));
        }
    }

    public static String aspects(Set<Aspect> aspects) {
        return String.join(
                ", ",
                aspects.stream()
                        .sorted()
                        .map(aspect -> Messages.get("cli.aspect." + aspect))
                        .toList());
    }
}
