package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.SolverException;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells from an exception's stack whether a plug-in caused it, so that no call into a plug-in needs a guard. */
final class PluginFaults {
    /** Code that a plug-in reaches only by emitting an event. An exception in it is not the plug-in's fault. */
    private static final List<String> LISTENERS = Stream.of(
                    "cli.", "judge.", "replay.", "internal.codec.", "internal.log.")
            .map(name -> "io.sharkreplay." + name)
            .toList();

    private PluginFaults() {}

    /** The message that names the plug-in and its line, if the exception or one of its causes came from a plug-in. */
    static Optional<String> describe(Throwable failure) {
        if (failure instanceof InputException || failure instanceof OutOfMemoryError) {
            return Optional.empty();
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                Optional<String> plugin = CatalogOption.pluginOf(frame);
                if (plugin.isPresent()) {
                    return Optional.of(message(failure, cause, plugin.get(), frame));
                }
                if (!(failure instanceof SolverException)
                        && LISTENERS.stream().anyMatch(frame.getClassName()::startsWith)) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    /** The plug-ins that a command line loads. */
    static List<String> namedIn(List<String> arguments) {
        List<String> plugins = new ArrayList<>();
        String before = "";
        for (String argument : arguments) {
            if (before.equals(CatalogOption.NAME)
                    || argument.endsWith(".jar")
                    || argument.startsWith(CatalogOption.NAME + "=")) {
                plugins.add(argument.replace(CatalogOption.NAME + "=", ""));
            }
            before = argument;
        }
        return plugins;
    }

    /** An IllegalArgumentException is how the API lets a game refuse a request, so its message comes first. */
    private static String message(Throwable failure, Throwable cause, String plugin, StackTraceElement frame) {
        String place =
                frame.getFileName() == null ? frame.getClassName() : frame.getFileName() + ":" + frame.getLineNumber();
        if (failure instanceof SolverException) {
            return Messages.get("cli.pluginSolver", plugin, String.valueOf(failure.getMessage()));
        } else if (cause.getClass() == IllegalArgumentException.class && cause.getMessage() != null) {
            return Messages.get("cli.pluginRefused", plugin, place, cause.getMessage());
        }
        return Messages.get("cli.pluginFailed", plugin, place, cause);
    }
}
