package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Unpacks the archive in a path with a space and Hangul, and runs there every shark command that the docs show. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the docs' commands are for a POSIX shell")
class ArchiveIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?");

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        Tools.require("unzip");
        Files.copy(Path.of("target/shark-replay.zip"), folder.resolve("archive.zip"));
        assertThat(new Shell(folder).run("unzip -q archive.zip -d '내 문서'").exitCode())
                .isZero();
        home = folder.resolve("내 문서/shark-replay");
    }

    static List<Path> pages() throws IOException {
        List<Path> pages =
                new ArrayList<>(List.of(Samples.ROOT.resolve("README.md"), Samples.ROOT.resolve("README.ko.md")));
        try (Stream<Path> docs = Files.list(Samples.ROOT.resolve("docs"))) {
            docs.filter(page -> page.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        return pages;
    }

    @Test
    void itHasBothLaunchersAndTheLicences() {
        assertThat(home.resolve("shark.cmd")).content().contains("\r\n");
        assertThat(home.resolve("LICENSE")).content().startsWith("MIT");
        assertThat(home.resolve("licenses/THIRD-PARTY.txt")).content().contains("protobuf-java", "zstd-jni", "picocli");
        assertThat(home.resolve("licenses/jackson-core/META-INF/LICENSE"))
                .content()
                .contains("Apache License");
    }

    @Test
    void itsCompletionCompletes() throws IOException {
        Tools.require("bash");
        String script =
                ". completion/shark.bash; COMP_WORDS=(shark insp); COMP_CWORD=1; COMP_LINE=\"shark insp\"; _complete_shark; echo ${COMPREPLY[@]}";

        assertThat(new Shell(home).run("bash -c '" + script + "'").out()).isEqualTo("inspect\n");
    }

    /** A text block straight after commands is held to be their output, with "..." for what it leaves out. */
    @ParameterizedTest
    @MethodSource("pages")
    void thePagesCommandsRunAndPrintWhatItShows(Path page) throws IOException {
        Tools.require("python3");
        Shell shell = new Shell(home);
        shell.run("rm -rf *.replay *.html *.in *.csv shark-failures");
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            StringBuilder printed = new StringBuilder();
            for (String line : block.group(1)
                    .replace("\\\n", " ")
                    .lines()
                    .filter(ArchiveIT::runsInTheArchive)
                    .toList()) {
                Shark.Result result =
                        shell.run((page.toString().endsWith(".ko.md") ? "export SHARK_LANG=ko; " : "") + line);
                assertThat(result.exitCode()).as("%s%n%s", line, result.err()).isLessThan(2);
                assertThat(result.err()).as(line).doesNotContain("WARNING");
                printed.append(result.out()).append(result.err());
            }
            if (block.group(2) != null && !printed.isEmpty()) {
                assertThat(printed)
                        .as(block.group(1))
                        .containsSubsequence(Stream.of(block.group(2).split("\n|\\.\\.\\."))
                                .map(String::strip)
                                .toList());
            }
        }
    }

    /** Maven's commands are run by .ci/run, as is the solver that has to be built first. */
    private static boolean runsInTheArchive(String line) {
        return (line.startsWith("./shark ") || line.startsWith("zstd ")) && !line.contains("my-solver.jar");
    }

    @Test
    void aPlainCommandLineLoadsNoPicocli() throws IOException {
        String loaded = new Shell(home)
                .run("SHARK_JAVA_OPTS=-Xlog:class+load ./shark solve samples/baby/tie.in")
                .out();

        assertThat(loaded).contains("sharkreplay.cli.Main source:").doesNotContain("picocli.CommandLine ");
    }
}
