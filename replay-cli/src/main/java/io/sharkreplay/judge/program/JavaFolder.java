package io.sharkreplay.judge.program;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Java files of one folder, and which of them belong together. A file with a main method is a solution. Its helpers
 * are the files without one that declare a type which it uses and lacks.
 */
public final class JavaFolder {
    private static final Pattern NOT_CODE =
            Pattern.compile("//.*|(?s:/\\*.*?\\*/)|'\\\\?.'|\"(?:\\\\.|[^\"\\\\\\n]++)*+\"");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern WORD = Pattern.compile("(\\p{javaJavaIdentifierPart}+)");
    private static final Pattern DECLARATION = Pattern.compile("\\b(?:class|interface|enum|record)\\s+" + WORD);

    private final Map<Path, Outline> files = new TreeMap<>();

    private record Outline(boolean hasMain, Set<String> types, Set<String> words) {
        static Outline of(String text) {
            String code = NOT_CODE.matcher(text).replaceAll(" ");
            return new Outline(MAIN.matcher(code).find(), names(DECLARATION, code), names(WORD, code));
        }

        private static Set<String> names(Pattern pattern, String code) {
            return pattern.matcher(code).results().map(found -> found.group(1)).collect(Collectors.toSet());
        }
    }

    public JavaFolder(Path folder) throws IOException {
        try (DirectoryStream<Path> sources = Files.newDirectoryStream(folder, "*.java")) {
            for (Path source : sources) {
                try {
                    files.put(
                            source.getFileName(),
                            Outline.of(SourceText.read(source).text()));
                } catch (IOException unreadable) {
                    // It helps nobody, and whoever needs it is told that its class is missing.
                }
            }
        }
    }

    /** Whether this file of the folder has a main method. */
    public boolean isSolution(Path file) {
        Outline outline = files.get(file.getFileName());
        return outline != null && outline.hasMain();
    }

    /** The helpers of a file in this folder, with their own helpers. Only a solution has any. */
    public Set<Path> helpersOf(Path file) {
        Set<Path> helpers = new TreeSet<>();
        Outline solution = files.get(file.getFileName());
        if (solution == null || !solution.hasMain()) {
            return helpers;
        }
        Set<String> declared = new HashSet<>(solution.types());
        Deque<Outline> users = new ArrayDeque<>(Set.of(solution));
        while (!users.isEmpty()) {
            Set<String> lacking = new HashSet<>(users.remove().words());
            files.forEach((name, other) -> {
                lacking.removeAll(declared);
                if (!other.hasMain() && !Collections.disjoint(lacking, other.types())) {
                    helpers.add(file.resolveSibling(name));
                    declared.addAll(other.types());
                    users.add(other);
                }
            });
        }
        return helpers;
    }
}
