package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Executables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text of {@code --command}. It is split here and goes through no shell, so a file's name is never interpreted. */
final class UserCommand {
    private static final String PLACEHOLDER = "{}";

    /** A backslash escapes nothing, so that a Windows path can be written as it is. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"'])++");

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private UserCommand() {}

    /** The words to run. The solution goes in place of <code>{}</code>, or last if the command does not name it. */
    static List<String> words(String command, @Nullable Path solution) throws IOException {
        List<String> words = new ArrayList<>();
        for (String word : split(command)) {
            boolean isFilledIn = solution != null && word.contains(PLACEHOLDER);
            String filled = solution == null ? word : word.replace(PLACEHOLDER, absolute(solution));
            words.add(words.isEmpty() ? executable(filled) : isFilledIn ? filled : anchored(filled));
        }
        if (solution != null && words.stream().noneMatch(word -> word.contains(absolute(solution)))) {
            words.add(absolute(solution));
        }
        return words;
    }

    private static List<String> split(String command) throws CannotRunException {
        if (command.isBlank() || !WORD.matcher(command).replaceAll("").isBlank()) {
            throw new CannotRunException("judge.badCommand", command);
        }
        return WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    private static String executable(String word) throws CannotRunException {
        boolean isBareName = new File(word).getParent() == null;
        Optional<Path> onPath = isBareName ? Executables.find(word) : Optional.empty();
        return onPath.or(() -> Stream.of(new File(word), new File(word + ".exe"))
                        .filter(file -> file.isFile() && file.canExecute())
                        .map(File::toPath)
                        .findFirst())
                .map(UserCommand::absolute)
                .orElseThrow(() -> new CannotRunException("judge.missingCommand", word));
    }

    /** The command runs in a scratch folder, where a path that is relative to the user's would lead nowhere. */
    private static String anchored(String word) {
        return !word.isEmpty() && new File(word).exists() ? absolute(Path.of(word)) : word;
    }

    private static String absolute(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }
}
