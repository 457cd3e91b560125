package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.HelpText;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The top-level command, and the list of its subcommands. Help text is in the bundle {@code help}. */
@Command(name = "shark", synopsisSubcommandLabel = "COMMAND")
public final class Commands {
    private static final int HELP_WIDTH = 100;

    /** So wide that picocli breaks no line, which is left to {@link HelpText}. */
    private static final int UNBROKEN_WIDTH = 600;

    private static final Map<String, Supplier<Subcommand>> SUBCOMMANDS = new LinkedHashMap<>();

    static {
        SUBCOMMANDS.put("check", CheckCommand::new);
        SUBCOMMANDS.put("solve", SolveCommand::new);
        SUBCOMMANDS.put("record", RecordCommand::new);
        SUBCOMMANDS.put("info", InfoCommand::new);
        SUBCOMMANDS.put("inspect", InspectCommand::new);
        SUBCOMMANDS.put("events", EventsCommand::new);
        SUBCOMMANDS.put("verify", VerifyCommand::new);
        SUBCOMMANDS.put("diff", DiffCommand::new);
        SUBCOMMANDS.put("compare", CompareCommand::new);
        SUBCOMMANDS.put("view", ViewCommand::new);
        SUBCOMMANDS.put("recover", RecoverCommand::new);
        SUBCOMMANDS.put("solvers", SolversCommand::new);
        SUBCOMMANDS.put("generate", GenerateCommand::new);
    }

    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    @Option(names = Language.OPTION, paramLabel = "ko|en")
    @Nullable
    Language language;

    private Commands() {}

    /** Only the subcommand that the arguments name, and no help text: reading all of them would double the start-up. */
    public static CommandLine forRunning(String... args) {
        for (String arg : args) {
            if (SUBCOMMANDS.containsKey(arg)) {
                return with(List.of(arg));
            }
        }
        return with(SUBCOMMANDS.keySet());
    }

    /** Every subcommand, with its help text. */
    public static CommandLine described() {
        CommandLine root = with(SUBCOMMANDS.keySet());
        root.setResourceBundle(Messages.bundle("help", Locale.getDefault(Locale.Category.DISPLAY)));
        for (CommandLine subcommand : root.getSubcommands().values()) {
            subcommand.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
            wrapAtSpaces(subcommand);
        }
        wrapAtSpaces(root);
        return root.setUsageHelpWidth(UNBROKEN_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(HELP_WIDTH / 3)
                .setSeparator(" ");
    }

    private static void wrapAtSpaces(CommandLine command) {
        command.getHelpSectionMap()
                .replaceAll((key, section) -> help -> HelpText.wrap(section.render(help), HELP_WIDTH));
    }

    private static CommandLine with(Iterable<String> names) {
        CommandLine root = new CommandLine(new Commands());
        for (String name : names) {
            root.addSubcommand(
                    name, Objects.requireNonNull(SUBCOMMANDS.get(name)).get());
        }
        return root.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, Converters::duration)
                .registerConverter(EventType.class, Converters::eventType)
                .registerConverter(Window.class, Converters::window);
    }
}
