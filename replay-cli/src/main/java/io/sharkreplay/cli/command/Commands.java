package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.HelpText;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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

    static final List<String> NAMES = List.of(
            "check",
            "solve",
            "record",
            "info",
            "inspect",
            "events",
            "verify",
            "diff",
            "compare",
            "view",
            "recover",
            "solvers",
            "generate",
            "doctor");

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

    /** The command, filled by {@link PlainArguments} and ready to run; empty if the line needs {@link #forRunning}. */
    public static Optional<Subcommand> fromPlainLine(String... args) throws IOException, ReflectiveOperationException {
        if (args.length == 0 || !NAMES.contains(args[0])) {
            return Optional.empty();
        }
        Subcommand command = create(args[0]);
        return PlainArguments.fill(command, args) ? Optional.of(command) : Optional.empty();
    }

    /** A parser without help text, and with only the subcommand that the line starts with: all would double the start-up. */
    public static CommandLine forRunning(String... args) {
        return with(args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES);
    }

    /** Every subcommand, with its help text. */
    public static CommandLine described() {
        CommandLine root = with(NAMES);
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
            root.addSubcommand(name, create(name));
        }
        // After a misspelt command, a later word must not be taken for the command.
        root.getCommandSpec().parser().stopAtUnmatched(true);
        return root.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, Converters::duration)
                .registerConverter(EventType.class, Converters::eventType)
                .registerConverter(Window.class, Converters::window);
    }

    /** A switch, because a map of constructors would load every command at each start. */
    private static Subcommand create(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "solve" -> new SolveCommand();
            case "record" -> new RecordCommand();
            case "info" -> new InfoCommand();
            case "inspect" -> new InspectCommand();
            case "events" -> new EventsCommand();
            case "verify" -> new VerifyCommand();
            case "diff" -> new DiffCommand();
            case "compare" -> new CompareCommand();
            case "view" -> new ViewCommand();
            case "recover" -> new RecoverCommand();
            case "solvers" -> new SolversCommand();
            case "generate" -> new GenerateCommand();
            case "doctor" -> new DoctorCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
