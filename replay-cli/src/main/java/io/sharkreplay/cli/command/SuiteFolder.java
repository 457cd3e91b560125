package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.cli.options.OutputOptions;
import io.sharkreplay.cli.options.RunOptions;
import io.sharkreplay.cli.terminal.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The folder of {@code record --out-dir}, whose replays are named {@code 0001-NAME.replay} and so on. */
record SuiteFolder(Path path) {
    private static final int FEWEST_DIGITS = 4;

    SuiteFolder {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new UsageException("judge.notAFolder", path);
        }
    }

    /**
     * Names a replay for each board, checks that all may be written, and then creates the folder.
     *
     * @param sources for each board, the input that it came from
     * @param filesRead the files that must not be overwritten
     */
    List<Path> prepare(List<Path> sources, List<Path> filesRead, OutputOptions output) throws IOException {
        // Comparing each replay with every input would be quadratic. Two names of one file have the same fingerprint.
        Map<Object, List<Path>> inputs = new HashMap<>();
        for (Path input : filesRead) {
            inputs.computeIfAbsent(fingerprint(input), key -> new ArrayList<>()).add(input);
        }
        int digits = Math.max(Integer.toString(sources.size()).length(), FEWEST_DIGITS);
        List<Path> replays = new ArrayList<>();
        for (Path source : sources) {
            String number = String.format(Locale.ROOT, "%0" + digits + "d", replays.size() + 1);
            Path replay = path.resolve(number + "-" + stem(source) + FolderFiles.REPLAY);
            replays.add(output.checked(replay, inputs.getOrDefault(fingerprint(replay), List.of())));
        }
        Files.createDirectories(path);
        return replays;
    }

    /** The replays in the folder other than these, sorted. {@code verify} would take them for part of the suite. */
    List<Path> replaysOtherThan(List<Path> written) throws IOException {
        Set<Path> known = Set.copyOf(written);
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(FolderFiles.REPLAY) && !known.contains(file))
                    .sorted()
                    .toList();
        }
    }

    private static Object fingerprint(Path file) throws IOException {
        if (!Files.exists(file)) {
            return file;
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        // Windows has no file keys.
        return attributes.fileKey() != null
                ? attributes.fileKey()
                : List.of(attributes.size(), attributes.lastModifiedTime());
    }

    private static String stem(Path input) {
        return input.equals(RunOptions.STANDARD_INPUT)
                ? "stdin"
                : String.valueOf(input.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}
