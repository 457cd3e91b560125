package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts exceptions into words. A stack trace is shown only where {@code SHARK_DEBUG} is set. */
public final class ErrorMessages {
    private ErrorMessages() {}

    /** Tells the user why a command line failed, and gives the exit code. */
    public static int report(Throwable failure, List<String> arguments, Terminal terminal) {
        terminal.error(describe(failure, PluginFaults.namedIn(arguments)));
        if (System.getenv("SHARK_DEBUG") != null) {
            terminal.stackTrace(failure);
        }
        return ExitCode.BAD_INPUT;
    }

    public static String describe(Throwable failure) {
        return describe(failure, List.of());
    }

    /** A plug-in that returns a bad value, such as null, is not on the stack. It can only be named as a suspect. */
    private static String describe(Throwable failure, List<String> plugins) {
        Optional<String> pluginFault = PluginFaults.describe(failure);
        if (pluginFault.isPresent()) {
            return pluginFault.get();
        } else if (failure instanceof UncheckedIOException wrapped && wrapped.getCause() != null) {
            return describe(wrapped.getCause(), plugins);
        } else if (failure instanceof NoSuchFileException missing) {
            return Messages.get("cli.noSuchFile", String.valueOf(missing.getFile()));
        } else if (failure instanceof FileAlreadyExistsException existing) {
            return Messages.get("cli.fileExists", String.valueOf(existing.getFile()));
        } else if (failure instanceof AccessDeniedException denied) {
            return Messages.get("cli.accessDenied", String.valueOf(denied.getFile()));
        } else if (failure instanceof NotDirectoryException file) {
            return Messages.get("cli.notAFolder", String.valueOf(file.getFile()));
        } else if (failure instanceof FileSystemException unexplained && unexplained.getReason() == null) {
            return unexplained.getMessage() + ": " + unexplained.getClass().getSimpleName();
        } else if (failure instanceof OutOfMemoryError) {
            return Messages.get("cli.outOfMemory", Runtime.getRuntime().maxMemory() >> 20);
        } else if (failure instanceof ServiceConfigurationError || failure instanceof LinkageError) {
            return Messages.get("cli.cannotLoad", String.valueOf(failure.getMessage()));
        }
        boolean expected = failure instanceof IOException
                || failure instanceof InputException
                || failure instanceof SolverException
                || failure instanceof IllegalArgumentException;
        if (expected && failure.getMessage() != null) {
            return failure.getMessage();
        }
        return plugins.isEmpty()
                ? Messages.get("cli.bug", failure)
                : Messages.get("cli.pluginSuspected", String.join(", ", plugins), failure);
    }

    public static String describeUsage(ParameterException failure) {
        return usageFault(failure) + "\n"
                + Messages.get(
                        "cli.seeHelp", failure.getCommandLine().getCommandSpec().qualifiedName());
    }

    private static String usageFault(ParameterException failure) {
        if (failure instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            return Messages.get("cli.unknownArgument", word)
                    + Suggestions.forWord(word, failure.getCommandLine().getCommandSpec())
                            .map(guess -> " " + Messages.get("cli.didYouMean", guess))
                            .orElse("");
        } else if (failure instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            return Messages.get(
                    "cli.missingArgument", label(missing.getMissing().get(0)));
        } else if (failure instanceof OverwrittenOptionException twice) {
            return Messages.get("cli.givenTwice", label(twice.getOverwritten()));
        } else if (failure.getCause() instanceof UsageException cause) {
            return describe(cause);
        } else if (failure.getArgSpec() != null && failure.getValue() != null) {
            return Messages.get("cli.badValue", label(failure.getArgSpec()), failure.getValue());
        }
        return String.valueOf(failure.getMessage());
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return option.arity().max() == 0 ? option.longestName() : option.shortestName() + " " + option.paramLabel();
        }
        return argument.paramLabel();
    }
}
