package io.sharkreplay.cli;

import io.sharkreplay.cli.command.Commands;
import io.sharkreplay.cli.command.Subcommand;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The program: parses the command line, runs one command, and turns whatever goes wrong into a message. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        // No option has one of these types, and loading them all slows every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        // Without a launcher's choice, the cache is the jar's folder: Java has just shown that it can name that one.
        System.getProperties()
                .putIfAbsent(
                        "shark.cache",
                        new File(System.getProperty("java.class.path"))
                                .getAbsoluteFile()
                                .getParent());
        reportRefusedArchive();
        Language.fromEnvironment(System.getenv()).ifPresent(Language::use);
        if (Boolean.getBoolean("shark.warmUp")) {
            WarmUp.run();
        }
        System.exit(run(Terminal.system(), args));
    }

    /** If Java refused the launcher's class archive, deletes its marker, so that the next start repairs the archive. */
    private static void reportRefusedArchive() {
        String marker = System.getProperty("shark.archiveMarker");
        if (marker != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(marker).delete();
        }
    }

    /** Runs a command line, and gives its exit code. */
    static int run(Terminal terminal, String... args) {
        Language.fromArguments(List.of(args)).ifPresent(Language::use);
        try {
            try {
                return parseAndRun(terminal, withHelpAsOption(args));
            } finally {
                terminal.flush();
            }
        } catch (Throwable e) {
            return ErrorMessages.report(e, List.of(args), terminal);
        }
    }

    /** {@code help view} means {@code view --help}. Only the language may stand before the word. */
    private static String[] withHelpAsOption(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        int at = 0;
        if (args.length > 0 && args[0].startsWith(Language.OPTION)) {
            at = args[0].equals(Language.OPTION) ? 2 : 1;
        }
        if (at < args.length && args[at].equals("help")) {
            words.remove(at);
            words.add("--help");
        }
        return words.toArray(new String[0]);
    }

    private static int parseAndRun(Terminal terminal, String... args) throws Exception {
        Optional<Subcommand> plain = Commands.fromPlainLine(args);
        if (plain.isPresent()) {
            return plain.get().runOn(terminal);
        }
        ParseResult parsed;
        try {
            parsed = Commands.forRunning(args).parseArgs(args);
        } catch (ParameterException e) {
            terminal.error(ErrorMessages.describeUsage(e));
            return ExitCode.BAD_INPUT;
        }
        ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            terminal.println("shark " + Main.class.getPackage().getImplementationVersion());
            return ExitCode.FINE;
        }
        if (!parsed.isUsageHelpRequested()
                && !chosen.isUsageHelpRequested()
                && chosen.commandSpec().userObject() instanceof Subcommand command) {
            return command.runOn(terminal);
        }
        CommandLine described = Commands.described();
        CommandLine subject =
                described.getSubcommands().getOrDefault(chosen.commandSpec().name(), described);
        terminal.print(subject.getUsageMessage(
                terminal.style().isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        return ExitCode.FINE;
    }
}
