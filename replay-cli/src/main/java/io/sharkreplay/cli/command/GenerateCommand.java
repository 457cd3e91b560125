package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.report.InputText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark generate}: prints a valid board. */
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "GAME", descriptionKey = "gameName")
    String gameName;

    @Option(names = "--seed", paramLabel = "S")
    @Nullable
    Long seed;

    @Option(names = "--size", paramLabel = "N")
    @Nullable
    Integer size;

    @Option(names = "--sharks", paramLabel = "M")
    @Nullable
    Integer sharks;

    @Option(names = "--smell", paramLabel = "K")
    @Nullable
    Integer smell;

    @Mixin
    CatalogOption catalogOption;

    @Override
    int run(Terminal terminal) throws IOException {
        Game game = catalogOption.load().game(gameName);
        long chosenSeed = seed != null ? seed : ThreadLocalRandom.current().nextInt(1_000_000);
        InputText.print(
                game,
                game.generate(chosenSeed, new BoardShape(optional(size), optional(sharks), optional(smell))),
                json,
                terminal);
        if (seed == null) {
            terminal.note(Messages.get("cli.chosenSeed", chosenSeed));
        }
        return ExitCode.FINE;
    }

    private static OptionalInt optional(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }
}
