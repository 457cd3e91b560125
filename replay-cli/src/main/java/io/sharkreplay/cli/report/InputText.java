package io.sharkreplay.cli.report;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import java.io.IOException;

/** A board as a judge would give it to a program. */
public final class InputText {
    private InputText() {}

    public static void print(Game game, Scenario scenario, boolean json, Terminal terminal) throws IOException {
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
}
