package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A machine that is not in order: broken tools, a build cut short, a full disk, no temporary folder. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs a POSIX shell, and Linux's compilers")
class LaptopIT {
    private static final String CHECK = "PATH=$PWD/bin:$PATH \"$SHARK\" check baby --cases 1 ";
    private static final String LAUNCH = "PATH=$PWD/bin:$PATH sh checkout/shark --version";

    private Path folder;
    private Shell shell;

    @BeforeEach
    void enter(@TempDir Path temporary) throws IOException {
        folder = temporary;
        shell = new Shell(folder);
        Files.createDirectory(folder.resolve("bin"));
    }

    @ParameterizedTest
    @CsvSource({
        "my.cpp, g++, echo 'no developer tools' >&2; exit 1",
        "my.c, gcc, exit 0",
        "my.js, node, exit 1",
        "my.py, python3, exit 9"
    })
    void aBrokenToolIsNotBlamedOnTheLearner(String name, String tool, String script) throws IOException {
        tool(tool, script);

        Shark.Result result = shell.run("touch " + name + "; PATH=$PWD/bin \"$JAVA_HOME/bin/java\" -jar " + jar()
                + " --lang en check baby " + name);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("bin/" + tool + " does not work");
    }

    @Test
    void aStubIsPassedOverForAToolOfTheSameName() throws IOException {
        Path right = Solutions.sample("baby_right.py");
        tool("python3", "exit 9");
        tool("python", "exit 9");

        assertThat(shell.run(CHECK + "'" + right + "'").out()).contains("\nPASS ");
    }

    @Test
    void aCompilerWithoutGccsHeaderGetsOurs() throws IOException {
        tool("g++", "exec " + Tools.require("clang++") + " -stdlib=libc++ \"$@\"");
        Files.writeString(folder.resolve("my.cpp"), """
                #include <bits/stdc++.h>
                int main() { std::priority_queue<int> queue; queue.push(_LIBCPP_VERSION > 0 ? -7 : 0); std::cout << queue.top(); }
                """);

        assertThat(shell.run(CHECK + "--hint my.cpp").out()).contains("got -7");
    }

    @Test
    void halfAJarAndADeadLaunchersLockAreBuiltOver() throws IOException {
        makeCheckout();
        shell.run("cd checkout/replay-cli/target; head -c 9999 " + jar()
                + " >shark.jar; sh -c 'echo $$' >shark.jar.lock");

        assertThat(shell.run(LAUNCH).out()).startsWith("shark ");
        assertThat(folder.resolve("builds")).hasContent("built");
    }

    @Test
    void twoLaunchersAtOnceBuildOnce() throws IOException {
        makeCheckout();

        Shell.Running first = shell.start(LAUNCH);
        Shell.Running second = shell.start(LAUNCH);

        assertThat(first.result().out())
                .startsWith("shark ")
                .isEqualTo(second.result().out());
        assertThat(folder.resolve("builds")).hasContent("built");
    }

    /** A limit on the size of files stands in for the disk. */
    @ParameterizedTest
    @CsvSource({"view, old.html", "record, old.replay"})
    void aFullDiskLeavesTheEarlierFile(String command, String name) throws IOException {
        Path old = Files.writeString(folder.resolve(name), "precious");

        Shark.Result result = shell.run("\"$SHARK\" generate adult --seed 1 --size 60 --sharks 900 >board.in;"
                + " \"$SHARK\" record board.in --max-turns 0 -o board.replay >/dev/null; ulimit -f 2;"
                + " \"$SHARK\" " + command + (command.equals("view") ? " board.replay" : " board.in") + " --force -o "
                + name);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).startsWith(name + ": cannot write").contains("unchanged");
        assertThat(old).hasContent("precious");
        assertThat(folder).isDirectoryNotContaining("glob:**/new-*");
    }

    @Test
    void aReplayNeedsNoTemporaryFolder() throws IOException {
        Shark.Result result = shell.run(
                "SHARK_JAVA_OPTS=-Djava.io.tmpdir=nowhere \"$SHARK\" record \"$SAMPLES/baby/tie.in\" -o run.replay");

        assertThat(result.exitCode()).as(result.err()).isZero();
    }

    /** Its Maven copies the real jar. */
    private void makeCheckout() throws IOException {
        shell.run("mkdir checkout; cd checkout; cp \"$SHARK\" .; mkdir -p replay-cli/target; touch pom.xml;"
                + " for module in proto engine replay-cli; do mkdir -p $module/src/main; touch $module/pom.xml; done");
        tool("mvn", "echo built >>../builds; cp " + jar() + " replay-cli/target");
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private static String jar() {
        return "'" + Samples.ROOT.resolve("replay-cli/target/shark.jar") + "'";
    }
}
