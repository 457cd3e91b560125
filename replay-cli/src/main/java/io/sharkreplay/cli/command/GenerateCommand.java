package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.AimedBoards;
import java.io.IOException;
import java.util.Iterator;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark generate}: prints valid boards. */
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "GAME", descriptionKey = "gameName")
    String gameName;

    @Option(names = "--seed", paramLabel = "S")
    @Nullable
    Long seed;

    @Option(names = "--count", paramLabel = "N")
    int count = 1;

    @Option(names = "--aimed")
    boolean aimed;

    @Option(names = "--size", paramLabel = "N")
    @Nullable
    Integer size;

    @Option(names = "--rows", paramLabel = "R")
    @Nullable
    Integer rows;

    @Option(names = "--sharks", paramLabel = "M")
    @Nullable
    Integer sharks;

    @Option(names = "--smell", paramLabel = "K")
    @Nullable
    Integer smell;

    @Option(names = "--turns", paramLabel = "T")
    @Nullable
    Integer turns;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        Game game = catalog.game(gameName);
        long chosenSeed = Converters.seed(seed);
        Iterator<Scenario> boards = boards(catalog, game, chosenSeed)
                .limit(Converters.inRange("--count", count, 1, Integer.MAX_VALUE))
                .iterator();
        for (int printed = 0; printed < count && !terminal.isPipeClosed(); printed++) {
            if (printed > 0 && !json) {
                terminal.println("");
            }
            RunText.printInput(game, boards.next(), json, terminal);
        }
        if (seed == null) {
            terminal.note(Messages.get(count == 1 ? "cli.chosenSeed" : "suite.chosenSeed", chosenSeed));
        }
        return ExitCode.FINE;
    }

    private Stream<Scenario> boards(Catalog catalog, Game game, long firstSeed) {
        BoardShape shape =
                new BoardShape(optional(size), optional(sharks), optional(smell), optional(rows), optional(turns));
        game.facts().check(shape);
        if (!aimed) {
            // Not by counting up, or the boards of neighbouring seeds would be nearly the same ones.
            return LongStream.iterate(firstSeed, last -> new SplittableRandom(last).nextLong())
                    .mapToObj(next -> game.generate(next, shape));
        }
        if (!shape.equals(BoardShape.ANY)) {
            throw new UsageException("suite.aimedShape");
        }
        return AimedBoards.stream(catalog, game, firstSeed);
    }

    private static OptionalInt optional(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
}
