package io.sharkreplay.replay;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The boards of {@code shark check} and {@code shark compare}, for a test of your own. They are made to reach the rare
 * parts of a game's rules, which {@link Game#generate} hardly ever does, and all are within the contest's limits.
 */
public final class AimedBoards {
    private AimedBoards() {}

    /**
     * An endless, lazy stream of the boards for a seed. Use {@link Stream#limit}; a few hundred boards cover every
     * family. A later release may give other boards. A game without an examiner gets the boards of its
     * {@link Game#generate}.
     */
    public static Stream<Scenario> stream(Catalog catalog, Game game, long seed) {
        CaseGenerator generator = new CaseGenerator(catalog, game, seed);
        return IntStream.range(0, Integer.MAX_VALUE)
                .mapToObj(number -> generator.get(number).scenario());
    }
}
