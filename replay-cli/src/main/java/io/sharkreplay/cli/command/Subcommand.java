package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.InputException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every subcommand has. These options come last in its help. */
@Command
public abstract class Subcommand {
    @Option(names = "--json", order = 1000)
    boolean json;

    @Option(names = "--color", paramLabel = "auto|always|never", order = 1001)
    Terminal.Colour colour = Terminal.Colour.AUTO;

    @Option(names = Language.OPTION, paramLabel = "ko|en", order = 1002)
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 1003)
    boolean help;

    public final int runOn(Terminal terminal) throws IOException, InputException, InterruptedException {
        terminal.setColour(colour);
        return run(terminal);
    }

    /** Does the work, and gives an {@link ExitCode}. */
    abstract int run(Terminal terminal) throws IOException, InputException, InterruptedException;
}
