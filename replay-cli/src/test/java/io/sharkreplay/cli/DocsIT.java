package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands of each page of the docs, in a fresh copy of the archive's files. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the docs' commands are for a POSIX shell")
class DocsIT {
    /** A block of commands, and the block of their output if one follows. */
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?");

    private static final Pattern EXIT_CODE = Pattern.compile("#.*(?:exit|종료 코드) (\\d)");

    /** Commands for a checkout, most of which the scripts in .ci run. */
    private static final Pattern NEEDS_CHECKOUT =
            Pattern.compile("^(mvn|npm|git|chromium|benchmarks/run|\\.ci/\\w+)( |$)");

    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws IOException {
        ArchiveIT.unpack(folder, "tools");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("io.sharkreplay.cli.DocLinksTest#pages")
    void theCommandsExitAndPrintAsThePageSays(Path page, @TempDir Path copy) throws IOException {
        Shell shell = new Shell(copy);
        Path home = folder.resolve("tools/shark-replay");
        Files.writeString(copy.resolve("shark"), "exec '" + home + "/shark' \"$@\"\n");
        shell.run("chmod +x shark; cp -R '%1$s/samples' '%1$s/proto' .".formatted(home));
        String settings = "export XDG_CACHE_HOME='%s' SHARK_LANG=%s; "
                .formatted(folder, page.toString().endsWith(".ko.md") ? "ko" : "en");
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (block.group(1).contains("my-solver.jar")) {
                // Maven builds that jar, and .ci/library tests it.
                continue;
            }
            StringBuilder printed = new StringBuilder();
            for (String line : block.group(1).replace("\\\n", " ").split("\n", -1)) {
                if (!line.isBlank() && !NEEDS_CHECKOUT.matcher(line).find()) {
                    printed.append(run(shell, settings, line));
                }
            }
            if (block.group(2) != null && !printed.isEmpty()) {
                assertThat(printed)
                        .as("%s: %s", page.getFileName(), block.group(1))
                        .containsSubsequence(Stream.of(block.group(2).split("\n|\\.\\.\\."))
                                .map(String::strip)
                                .toList());
            }
        }
    }

    private static String run(Shell shell, String settings, String line) throws IOException {
        Tools.require("python3");
        Stream.of("zstd", "protoc").filter(line::contains).forEach(Tools::require);
        Matcher stated = EXIT_CODE.matcher(line);

        Shark.Result result = shell.run(settings + line);

        assertThat(result.exitCode())
                .as("the exit code of %s%n%s", line, result.err())
                .isEqualTo(stated.find() ? Integer.parseInt(stated.group(1)) : 0);
        assertThat(result.err()).as(line).doesNotContain("WARNING");
        return result.out() + result.err();
    }
}
