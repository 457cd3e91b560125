package io.sharkreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the flags, exit codes and JSON of every release. No switch rewrites these fixtures, and a digest guards each
 * against edits. A new release adds a folder, with {@code flags.txt} from {@link Flags} and {@code runs.txt} from the
 * script {@code capture}.
 */
class ReleasedCommandsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/released");

    /** The SHA-256 of each release's flags.txt followed by its runs.txt. */
    private static final Map<String, String> DIGESTS = Map.of(
            "1.1.0",
            "03fdab9dbe307ce984665e06e42aacdd30bb16aca2a60e1cb64f896c183ba1f0",
            "1.2.0",
            "88c7ff496efb076515150f3501512ffc5ecb771cf380d6ab328134f5bde6a8ff");

    static Set<String> releases() {
        return DIGESTS.keySet();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void theFixturesAreAsReleased(String release) throws IOException, NoSuchAlgorithmException {
        byte[] content = (read(release, "flags.txt") + read(release, "runs.txt")).getBytes(UTF_8);

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content)))
                .as("Released fixtures are never edited: fix the product.")
                .isEqualTo(DIGESTS.get(release));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyFlagIsStillTakenAndNoneHasBecomeRequired(String release) throws IOException {
        List<String> released = read(release, "flags.txt").lines().toList();
        Set<String> now = Flags.facts();

        assertThat(released)
                .filteredOn(fact -> !fact.contains(Flags.NEEDS) && !now.contains(fact))
                .isEmpty();
        assertThat(now)
                .filteredOn(fact ->
                        fact.contains(Flags.NEEDS) && released.contains(fact.split(" ", 2)[0] + " takes --help"))
                .isSubsetOf(released);
    }

    /** The runs of a release go in order, since one reads the files of another. */
    @TestFactory
    List<DynamicTest> everyRunGivesItsExitCodeAndOutput(@TempDir Path folder) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String release : releases()) {
            Path work = Files.createDirectory(folder.resolve(release));
            Set<String> varying = Set.of();
            for (String block : read(release, "runs.txt").split("\n\n", -1)) {
                List<String> lines = block.lines().toList();
                if (block.startsWith("varies ")) {
                    varying = Set.of(block.substring("varies ".length()).split(" "));
                } else {
                    ReleasedJson json = new ReleasedJson(varying);
                    tests.add(dynamicTest(release + " " + lines.get(0), () -> assertRun(lines, json, work)));
                }
            }
        }
        return tests;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'a':1} | {'b':2,'a':1} | 0",
                "{'a':1} | {'a':2} | 1",
                "{'a':null} | {} | 1",
                "{'a':[{'b':1}]} | {'a':[{'c':1}]} | 1",
                "{'a':[1]} | {'a':[1,2]} | 1",
                "{'size':{'n':[1]}} | {'size':{'n':[2,3]}} | 0",
                "{'size':{'n':[1]}} | {'size':{'n':['1']}} | 1",
                "{'size':[1]} | {'size':[]} | 1",
                "[{'a':1}] | [{'a':2},{'a':1}] | 0",
                "[{'a':1}] | [{'a':2}] | 1"
            })
    void onlyAdditionsPass(String released, String now, int faults) {
        assertThat(new ReleasedJson(Set.of("size"))
                        .faults(Shark.parse(released.replace('\'', '"')), Shark.parse(now.replace('\'', '"'))))
                .hasSize(faults);
    }

    @Test
    void everyFolderOfFixturesIsHeld() {
        assertThat(FIXTURES.toFile().list((folder, name) -> Character.isDigit(name.charAt(0))))
                .containsExactlyInAnyOrderElementsOf(releases());
    }

    /** The lines are the command, its exit code, and its output if that is promised. */
    private static void assertRun(List<String> lines, ReleasedJson json, Path work) {
        String command = lines.get(0).substring("$ ".length());
        if (command.contains(".py ")) {
            Tools.require("python3", "python");
        }
        Shark.Result result = Shark.run(
                Stream.of(command.split(" ")).map(word -> resolve(word, work)).toArray());
        assertThat("exit " + result.exitCode()).as(result.err()).isEqualTo(lines.get(1));

        List<String> released = lines.subList(2, lines.size());
        List<String> now = withShortPaths(result.out(), work).lines().toList();
        if (command.contains("--json")) {
            assertThat(now).hasSameSizeAs(released);
            for (int i = 0; i < released.size(); i++) {
                assertThat(json.faults(Shark.parse(released.get(i)), Shark.parse(now.get(i))))
                        .isEmpty();
            }
        } else if (command.startsWith("solve ")) {
            assertThat(now).isEqualTo(released);
        }
    }

    /** A path that starts with T is in the temporary folder, and any other is in the checkout. */
    private static Object resolve(String word, Path work) {
        if (word.startsWith("T/")) {
            return work.resolve(word.substring(2));
        }
        return word.contains("/") ? Samples.ROOT.resolve(word) : word;
    }

    private static String withShortPaths(String json, Path work) {
        return json.replace("\\\\", "/")
                .replace(work.toString().replace(File.separatorChar, '/'), "T")
                .replace(Samples.ROOT.toString().replace(File.separatorChar, '/') + "/", "");
    }

    private static String read(String release, String name) throws IOException {
        return Files.readString(FIXTURES.resolve(release).resolve(name));
    }
}
