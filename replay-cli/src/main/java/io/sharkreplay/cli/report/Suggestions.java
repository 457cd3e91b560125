package io.sharkreplay.cli.report;

import io.sharkreplay.judge.program.Toolchain;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Guesses what an unknown word on the command line meant. Picocli's own guess needs only one shared pair of letters. */
final class Suggestions {
    private static final Map<String, String> SYNONYMS = Map.of(
            "test", "check",
            "judge", "check",
            "grade", "check",
            "run", "solve",
            "show", "inspect",
            "play", "view",
            "replay", "view",
            "open", "view",
            "repair", "recover",
            "version", "--version");

    /** One typing error is forgiven for each so many letters. */
    private static final int LETTERS_PER_ERROR = 4;

    private static final int SHORTEST_ABBREVIATION = 3;

    private Suggestions() {}

    /** The option or subcommand of this command that the word is close to, in spelling or in meaning. */
    static Optional<String> forWord(String word, CommandSpec command) {
        String typed = word.toLowerCase(Locale.ROOT);
        if (word.startsWith("-")) {
            return closest(typed, command.optionsMap().keySet()).filter(option -> !option.equals(word));
        }
        if (command.parent() != null) {
            return Optional.empty();
        }
        boolean isSolution = Stream.of(Toolchain.values()).anyMatch(tool -> typed.endsWith("." + tool.extension()));
        if (isSolution || typed.endsWith(".replay")) {
            return Optional.of((isSolution ? "check " : "view ") + word);
        }
        return Optional.ofNullable(SYNONYMS.get(typed))
                .or(() -> closest(typed, command.subcommands().keySet()));
    }

    private static Optional<String> closest(String typed, Collection<String> names) {
        String word = withoutDashes(typed);
        return names.stream()
                .filter(name -> isClose(word, withoutDashes(name)))
                .min(Comparator.comparingInt(name -> distance(word, withoutDashes(name))));
    }

    private static boolean isClose(String word, String name) {
        return distance(word, name) <= Math.max(word.length(), name.length()) / LETTERS_PER_ERROR
                || (word.length() >= SHORTEST_ABBREVIATION && name.startsWith(word));
    }

    private static String withoutDashes(String name) {
        return name.replace("-", "");
    }

    /** The edit distance, in which swapping two neighbouring letters is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
