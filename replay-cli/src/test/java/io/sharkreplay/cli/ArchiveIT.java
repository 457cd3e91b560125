package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked in a path with a space and Hangul. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void install() throws IOException {
        unpack(folder, "내 문서");
        home = folder.resolve("내 문서/shark-replay");
    }

    static void unpack(Path parent, String name) throws IOException {
        Tools.require("unzip");
        Files.copy(Path.of("target/shark-replay.zip"), parent.resolve("archive.zip"));
        assertThat(new Shell(parent)
                        .run("unzip -q archive.zip -d '" + name + "'")
                        .exitCode())
                .isZero();
    }

    @Test
    void itRecordsAndChecks() throws IOException {
        Shark.Result result = new Shell(home)
                .run("./shark record samples/baby/tie.in -o run.replay && ./shark verify run.replay"
                        + " && ./shark check adult samples/solutions/AdultRight.java --cases 3");

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains("PASS");
    }

    @Test
    void itHasBothLaunchersAndTheLicences() {
        assertThat(home.resolve("shark.cmd"))
                .content(Charset.forName("x-windows-949"))
                .contains("\r\n", "설치하고");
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

    @Test
    void aPlainCommandLineLoadsNoPicocli() throws IOException {
        String loaded = new Shell(home)
                .run("SHARK_JAVA_OPTS=-Xlog:class+load ./shark solve samples/baby/tie.in")
                .out();

        assertThat(loaded).contains("sharkreplay.cli.Main source:").doesNotContain("picocli.CommandLine ");
    }
}
