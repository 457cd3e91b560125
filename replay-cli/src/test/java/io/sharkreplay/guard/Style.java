package io.sharkreplay.guard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A correct program of samples/styles, whose name begins with that of its game. */
public record Style(Path file) {
    private static final Pattern COMMENT = Pattern.compile("^\\s*(//|/?\\*|#)");
    private static final Pattern STRING = Pattern.compile("\"[^\"]*\"|'[^']*'|`[^`]*`");

    /** Each pattern, and then what may take its place. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of(" < ", " <= "),
            List.of(" <= ", " < "),
            List.of(" > ", " >= "),
            List.of(" >= ", " > "),
            List.of("(?<= )==(?==? )", "!="),
            List.of("(?<= )!=(?==? )", "=="),
            List.of(" \\+ ", " - "),
            List.of(" - ", " + "),
            List.of(" [-+]= ", " = "),
            List.of(" && ", " || "),
            List.of(" \\|\\| ", " && "),
            List.of(" and ", " or "),
            List.of(" or ", " and "),
            List.of("\\bcontinue\\b", "break"),
            List.of("\\b0\\b", "1"),
            List.of("\\b1\\b", "0", "2"),
            List.of("\\b[2-9][0-9]*\\b", "($0 - 1)", "($0 + 1)"),
            List.of("(?<=^ {2,24})\\w[\\w.\\[\\]]*( [-+]?= [^;{]*|\\+\\+|--)(?=;$)", ""));

    /** A program with one line changed. */
    public record Mutant(Style style, int line, List<String> lines) {
        @Override
        public String toString() {
            return style + ":" + line + ": " + lines.get(line - 1).strip();
        }
    }

    public static List<Style> allIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(py|js|java|c|cpp)"))
                    .sorted()
                    .map(Style::new)
                    .toList();
        }
    }

    public String game() {
        return toString().replaceFirst("(?<=.)[_A-Z].*", "").toLowerCase(Locale.ROOT);
    }

    public String language() {
        return toString().replaceFirst(".*\\.", "");
    }

    public List<String> lines() throws IOException {
        return Files.readAllLines(file);
    }

    /** Every small change outside comments and strings, in an order that depends on the seed and the file's name. */
    List<Mutant> mutants(long seed) throws IOException {
        List<String> lines = lines();
        List<Mutant> mutants = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            for (String changed : COMMENT.matcher(lines.get(i)).find() ? List.<String>of() : changes(lines.get(i))) {
                List<String> copy = new ArrayList<>(lines);
                copy.set(i, changed);
                mutants.add(new Mutant(this, i + 1, copy));
            }
        }
        Collections.shuffle(mutants, new Random(31 * seed + toString().hashCode()));
        return mutants;
    }

    private static List<String> changes(String line) {
        String code =
                STRING.matcher(line).replaceAll(text -> "_".repeat(text.group().length()));
        List<String> changes = new ArrayList<>();
        for (List<String> operator : OPERATORS) {
            for (Matcher found = Pattern.compile(operator.get(0)).matcher(code); found.find(); ) {
                for (String other : operator.subList(1, operator.size())) {
                    changes.add(line.substring(0, found.start())
                            + other.replace("$0", found.group())
                            + line.substring(found.end()));
                }
            }
        }
        return changes;
    }

    @Override
    public String toString() {
        return String.valueOf(file.getFileName());
    }
}
