package io.sharkreplay.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.game.BoardReader;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.replay.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The folder of one game's failing boards. Files are named after their content, so none replaces a different board. */
public final class SavedCases {
    private static final String INPUT = ".in";

    private static final int LONGEST_LABEL = 50;

    private final CaseGenerator generator;
    private Path folder;
    private Optional<String> trouble = Optional.empty();

    public SavedCases(CaseGenerator generator, Path out) throws IOException {
        this.generator = generator;
        folder = out.resolve(safe(generator.game().id()));
        for (Path part = folder; part != null; part = part.getParent()) {
            if (Files.exists(part) && !Files.isDirectory(part)) {
                throw new IOException(Messages.get("judge.notAFolder", part));
            }
        }
    }

    /**
     * Every board in the folder with its file, the simplest first. Answers are worked out afresh, so a user may add boards
     * without one. Empty files, which a full disk leaves, are skipped.
     */
    Map<TestCase, Path> load() throws IOException, InputException {
        if (!Files.isDirectory(folder)) {
            return Map.of();
        }
        List<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(file -> file.toString().endsWith(INPUT)
                            && Files.isRegularFile(file)
                            && file.toFile().length() > 0)
                    .sorted()
                    .toList();
        }
        Map<TestCase, Path> boards = new LinkedHashMap<>();
        for (Path file : files) {
            new BoardReader(List.of(generator.game()))
                    .read(file)
                    .forEach(read -> boards.putIfAbsent(generator.solve(read.scenario()), file));
        }
        Map<TestCase, Path> sorted = new LinkedHashMap<>();
        boards.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(TestCase.SIMPLER_FIRST))
                .forEach(board -> sorted.put(board.getKey(), board.getValue()));
        return sorted;
    }

    SolutionFailure.Example save(TrialResult kind, TestCase testCase) throws IOException {
        Path input = saveBoard(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), testCase);
        Path replay = record(input, Solver.REFERENCE, generator.simulate(generator.reference(), testCase.scenario()));
        return new SolutionFailure.Example(testCase, input, replay);
    }

    /** Writes a board, with the right answer beside it, and gives the board's file. */
    public Path saveBoard(String prefix, TestCase testCase) throws IOException {
        String text = generator.game().format(testCase.scenario());
        String name = prefix + "-" + fingerprint(text);
        Files.createDirectories(folder);
        Files.writeString(folder.resolve(name + ".out"), testCase.answer().text() + "\n");
        // Under another name until it is whole: half a board would stop every later check.
        return Files.move(
                Files.writeString(folder.resolve(name + ".part"), text),
                folder.resolve(name + INPUT),
                StandardCopyOption.REPLACE_EXISTING);
    }

    /** Saves everything from now on in a temporary folder, so that a full or read-only one does not cost the verdict. */
    void giveUpFolder(IOException reason) throws IOException {
        Path temporary = Files.createTempDirectory("shark-failures-");
        trouble = Optional.of(
                Messages.get("check.savedElsewhere", folder, String.valueOf(reason.getMessage()), temporary));
        folder = temporary;
    }

    /** Why boards are not where they were asked for, if they are not. */
    Optional<String> trouble() {
        return trouble;
    }

    /** Records a run of a saved board, beside it. */
    public Path record(Path input, String label, Timeline run) throws IOException {
        String name = String.valueOf(input.getFileName());
        Path file = folder.resolve(name.substring(0, name.length() - INPUT.length()) + "." + safe(label) + ".replay");
        try (Recorder recorder = Recorder.start(run, file, Recorder.IfExists.REPLACE)) {
            recorder.finish();
        }
        return file;
    }

    static String fingerprint(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** A part of a file name. A Hangul letter takes three of the 255 bytes that a name may have. */
    private static String safe(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_LABEL)).replaceAll("[^\\p{L}\\p{N}-]", "_");
    }
}
