package io.sharkreplay.judge.program;

import io.sharkreplay.internal.text.TextFiles;
import io.sharkreplay.judge.run.RunDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A solution's text, fit for a scratch folder: in UTF-8, and reading the case wherever it reads an input file.
 *
 * @param text the code, line for line
 * @param inputFiles the files that it reads, relative to the working folder
 * @param namedFiles those files as the author wrote them
 */
record SourceText(String text, Set<String> inputFiles, List<String> namedFiles) {
    /** Holds the case for every program, whether or not its name is found in the source. */
    private static final String USUAL_FILE = "input.txt";

    private static final int MAX_BYTES = 1 << 20;
    private static final String STANDARD_INPUT = "/dev/stdin";

    /** The text of a string that ends like an input file, or of one without an extension that is passed to a call. */
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?<=([\"'`]))[^\"'`\\n]{0,260}?(?:\\.(?:txt|in|inp|dat)|/dev/stdin)(?=\\1)"
                    + "|(?<=\\(\\s{0,4}r?([\"'`]))(?:[^\"'`\\n]{0,260}[/\\\\])?[\\p{L}\\p{N}_ -]{1,99}(?=\\2)",
            Pattern.CASE_INSENSITIVE);

    /** A call that opens a file for reading, up to the quote before the file's name. */
    private static final Pattern OPENS = Pattern.compile(
            "(?s).*(?:(?<![A-Za-z])(?:f|fre)?open|\\bFile|FileInputStream|FileReader|readFile(?:Sync)?|createReadStream"
                    + "|ifstream\\s+\\w+|Paths\\.get|Path\\.of)\\s*\\(\\s*r?.");

    /** What follows the name of a file that is opened for writing. */
    private static final Pattern WRITE_MODE = Pattern.compile(".\\s*,\\s*(?:mode\\s*=\\s*)?[\"'][wax]");

    private static final Pattern OUTPUT_NAME =
            Pattern.compile("(?i)(?<![a-z])(out|output|answer|result|log|debug)(?![a-z])[^/\\\\]*$");
    private static final Pattern PORTABLE_NAME = Pattern.compile("(\\./)?([\\w -]+/)*[\\w -][\\w .-]*");
    private static final Pattern COMMENT = Pattern.compile("\\s*(//|/?\\*|#(?!define)).*", Pattern.DOTALL);

    /** A name's end that follows a folder which the program works out, as in {@code __dirname + "/input.txt"}. */
    private static final Pattern JOINED = Pattern.compile(".*\\+\\s*r?.", Pattern.DOTALL);

    static SourceText read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new CannotRunException("judge.sourceTooLarge", file, MAX_BYTES >> 20);
        }
        return of(TextFiles.decode(Files.readAllBytes(file)));
    }

    static SourceText of(String original) {
        Set<String> inputFiles = new TreeSet<>();
        Set<String> namedFiles = new LinkedHashSet<>();
        String text = FILE_NAME.matcher(original).replaceAll(found -> {
            String name = found.group();
            String before = original.substring(original.lastIndexOf('\n', found.start()) + 1, found.start());
            if (name.endsWith(STANDARD_INPUT)) {
                name = RunDirectory.INPUT;
            } else if (isInputFile(name, before, original.substring(found.end()))) {
                namedFiles.add(name);
                name = redirect(name, before, inputFiles);
            }
            return Matcher.quoteReplacement(name);
        });
        return new SourceText(text, inputFiles, List.copyOf(namedFiles));
    }

    /** This text, as part of a program that also reads what the other does. */
    SourceText withFilesOf(SourceText other) {
        return new SourceText(
                text,
                Stream.concat(inputFiles.stream(), other.inputFiles.stream()).collect(Collectors.toSet()),
                Stream.concat(namedFiles.stream(), other.namedFiles.stream())
                        .distinct()
                        .toList());
    }

    /** The files that get each case. One name cannot be both a file and a folder. */
    Set<String> providedFiles() {
        return Stream.concat(Stream.of(USUAL_FILE), inputFiles.stream())
                .filter(file -> inputFiles.stream().noneMatch(other -> other.startsWith(file + "/")))
                .collect(Collectors.toSet());
    }

    private static boolean isInputFile(String name, String before, String after) {
        // Without an extension a name may be any word, unless it is being opened.
        boolean isFile = name.matches(".*\\.\\w+")
                || (OPENS.matcher(before).matches()
                        && !WRITE_MODE.matcher(after).lookingAt()
                        && !name.matches("/(dev|proc)/.*"));
        return isFile
                && !name.startsWith(".txt")
                && !COMMENT.matcher(before).matches()
                && !OUTPUT_NAME.matcher(name).find();
    }

    /** A name that stays inside the working folder on every system is kept. Any other is replaced by one that does. */
    private static String redirect(String name, String before, Set<String> inputFiles) {
        if (PORTABLE_NAME.matcher(name).matches()) {
            inputFiles.add(name.replaceFirst("^\\./", ""));
            return name;
        }
        boolean followsFolder = JOINED.matcher(before).matches() && name.matches("[/\\\\].*");
        return followsFolder ? "/" + USUAL_FILE : USUAL_FILE;
    }
}
