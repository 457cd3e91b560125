package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher with an old Java, with none, and with a damaged class archive. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class LauncherIT {
    private static final String SOLVE = "./shark solve \"$SAMPLES/baby/tie.in\"";

    @TempDir
    static Path folder;

    private static Shell shell;

    @BeforeAll
    static void install() throws IOException {
        shell = new Shell(folder);
        Files.copy(
                Samples.ROOT.resolve("replay-cli/target/shark.jar"),
                Files.createDirectory(folder.resolve("lib")).resolve("shark.jar"));
        shell.run("mkdir checkout; touch checkout/pom.xml; cp \"$SHARK\" .; cp shark checkout; ./shark --version");
    }

    @ParameterizedTest
    @CsvSource({"en, found Java", "ko, 찾은 Java 버전은"})
    void anOldJavaGetsTheSameSentenceHoweverItIsStarted(String language, String start) throws IOException {
        assumeTrue(System.getenv("OLD_JAVA_HOME") != null || System.getenv("CI") != null, "OLD_JAVA_HOME is not set");
        String old = "export JAVA_HOME=\"$OLD_JAVA_HOME\" SHARK_LANG=" + language + "; ";

        Shark.Result fromJar = shell.run(old + "\"$JAVA_HOME/bin/java\" -jar lib/shark.jar --version");

        assertThat(fromJar.exitCode()).isEqualTo(2);
        assertThat(fromJar.err()).matches("shark: " + start + " (1\\.8|11)\\.0.*JDK 17.*JAVA_HOME.*\n");
        assertThat(shell.run(old + "./shark --version")).isEqualTo(fromJar);
        assertThat(shell.run(old + "checkout/shark --version")).isEqualTo(fromJar);
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_HOME=nowhere ./shark, found no Java in JAVA_HOME (nowhere)",
        "JAVA_HOME= PATH=nowhere ./shark --lang ko, PATH에 Java가 없지만",
        "mkdir -p stub/bin; echo 'exit 1' >stub/bin/java; chmod +x stub/bin/java; JAVA_HOME=stub ./shark, no Java"
    })
    void aMissingJavaGetsOneSentence(String command, String cause) throws IOException {
        Shark.Result result = shell.run(command);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(cause, "JDK 17").hasLineCount(1);
    }

    /** The second kind keeps the file's time, as damage by a disk does. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "head -c 9000000 \"$1\" >half; cat half >\"$1\"",
                "dd if=lib/shark.jar of=\"$1\" bs=65536 seek=20 count=100 conv=notrunc; touch -r \"$1.sound\" \"$1\""
            })
    void aDamagedClassArchiveCrashesNothingAndIsMadeAgain(String damage) throws IOException {
        assertThat(shell.run("set -e -- \"$XDG_CACHE_HOME\"/shark-replay/*.jsa; chmod +w \"$1\"; " + damage)
                        .exitCode())
                .isZero();

        assertThat(shell.run(SOLVE)).isEqualTo(new Shark.Result(0, "22\n", ""));
        assertThat(shell.run("SHARK_JAVA_OPTS=-Xlog:class+load " + SOLVE).out())
                .contains("sharkreplay.cli.Main source: shared objects file");
    }
}
