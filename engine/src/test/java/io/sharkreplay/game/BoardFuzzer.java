package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** A Jazzer target: any bytes are either refused with a line, or are boards that can be played and printed back. */
public final class BoardFuzzer {
    private BoardFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        read(CATALOG.games(), input);
        for (Game game : CATALOG.games()) {
            read(List.of(game), input);
        }
    }

    private static void read(List<Game> games, byte[] input) throws IOException {
        try {
            for (Case read : new BoardReader(games).read(new ByteArrayInputStream(input), "fuzz")) {
                Game game = CATALOG.game(read.scenario().game());
                game.check(read.scenario());
                assertThat(Samples.parse(game, game.format(read.scenario()))).isEqualTo(read.scenario());
                CATALOG.simulate(read.scenario()).finish();
            }
        } catch (InputException refused) {
            assertThat(refused.line()).isBetween(1, input.length + 1);
        }
    }
}
