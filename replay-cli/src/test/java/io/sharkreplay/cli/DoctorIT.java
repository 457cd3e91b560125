package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "needs a POSIX shell, and Linux's compilers")
class DoctorIT {
    @Test
    void withAllToolsEveryLanguageIsRunAndWatched() {
        List.of("a.py", "a.cpp", "a.js").forEach(Tools::requireToWatch);

        JsonNode languages = Shark.run("doctor", "--json").json().get("languages");

        assertThat(languages.findValuesAsText("language")).containsExactly("py", "c", "cpp", "java", "js");
        assertThat(languages.findValuesAsText("runs")).containsOnly("true");
        assertThat(languages.findValuesAsText("watched")).containsOnly("true");
    }

    /** The PATH has a broken Python, a C compiler without a debugger, and nothing else. */
    @Test
    void itSaysWhatIsMissingOrBrokenAndWhatToInstall(@TempDir Path folder) throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String tool : List.of("gcc", "as", "ld")) {
            Files.createSymbolicLink(bin.resolve(tool), Tools.require(tool));
        }
        Files.createSymbolicLink(bin.resolve("python3"), Tools.require("false"));

        Shark.Result result = new Shell(folder)
                .run("PATH=$PWD/bin \"$JAVA_HOME/bin/java\" -jar '" + Samples.ROOT
                        + "/replay-cli/target/shark.jar' doctor && rm bin/*");

        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out().replaceAll(" +", " "))
                .contains("Python no no\nC yes no\nC++ no no\nJava yes yes\nJavaScript no no\n")
                .containsSubsequence("python3 does not work", "Install Python", "gdb", "Install GCC", "Install Node")
                .doesNotContain("sum.");
    }
}
