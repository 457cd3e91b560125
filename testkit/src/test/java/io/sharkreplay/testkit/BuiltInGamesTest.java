package io.sharkreplay.testkit;

import io.sharkreplay.game.Game;
import io.sharkreplay.testing.Samples;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the kit on every registered game, with its samples as the examples. */
@ParameterizedClass(name = "{0}")
@MethodSource("games")
class BuiltInGamesTest extends GameContract {
    private final String id;

    BuiltInGamesTest(String id) {
        super(id);
        this.id = id;
    }

    static Stream<String> games() {
        return Samples.CATALOG.games().stream().map(Game::id);
    }

    @Override
    protected Map<String, String> examples() {
        return Samples.names(id).stream()
                .collect(Collectors.toMap(
                        Samples::text, name -> Samples.wholeAnswer(name).text()));
    }
}
