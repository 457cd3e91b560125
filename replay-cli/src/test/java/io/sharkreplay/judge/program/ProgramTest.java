package io.sharkreplay.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program here reads a number and prints its double, in the ways in which learners' programs do such things. */
@Tag("slow")
class ProgramTest {
    private static final Duration AMPLE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        workspace = new Workspace();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    static Stream<Arguments> habits() {
        return Stream.of(
                Arguments.of("queue.py", "UTF-8", "\uFEFFimport queue\nqueue.Queue()\nprint(2 * int(input()))"),
                Arguments.of("두 배.py", "x-windows-949", "# coding: cp949\nprint(len('상어') * int(open(0).read()))"),
                Arguments.of("file.py", "UTF-8", "print(2 * int(open('C:\\\\Users\\\\me\\\\in.txt').read()))\nexit()"),
                Arguments.of("thread.py", "UTF-8", """
                        import threading
                        if __name__ == '__main__':
                            threading.Thread(target=lambda: print(2 * int(input()))).start()
                        """),
                Arguments.of("a.c", "UTF-8", """
                        #include <stdio.h>
                        int main() { int n; freopen("src/input.txt", "r", stdin); scanf("%d", &n); printf("%d", 2 * n); }
                        """),
                Arguments.of("a b.cpp", "UTF-16", """
                        #include <array>
                        #include <cstdio>
                        using namespace std;
                        int size;
                        int main() { scanf("%d", &size); printf("%d\\r\\n", 2 * size); }
                        """),
                Arguments.of("숙제.java", "x-windows-949", """
                        package 연습.문제;
                        class Helper { public static void main(String[] args) {} }
                        public class 두배 {
                            static int sum;
                            public static void main(String[] args) {
                                new Thread(() -> {
                                    sum += 2 * new java.util.Scanner(System.in).nextInt();
                                    System.out.println(sum);
                                    try { System.exit(0); } finally { System.out.println("never"); }
                                }).start();
                            }
                        }
                        """),
                Arguments.of("Halts.java", "UTF-8", """
                        class Main {
                            public static void main(String[] args) throws Exception {
                                System.setIn(new java.io.FileInputStream("res/sample_input.txt"));
                                System.out.println(2 * new java.util.Scanner(System.in).nextInt());
                                Runtime.getRuntime().halt(0);
                            }
                        }
                        """),
                Arguments.of("stack.c", "UTF-8", """
                        #include <stdio.h>
                        int main() { volatile int n[16000000]; scanf("%d", n); printf("%d", (n[15999999] = 2) * n[0]); }
                        """),
                Arguments.of("Deep.java", "UTF-8", """
                        class Main {
                            static int down(int depth) { return depth == 0 ? 0 : 1 + down(depth - 1); }
                            public static void main(String[] args) {
                                int two = Integer.getInteger("ONLINE_JUDGE") + Integer.getInteger("BOJ");
                                System.out.println(down(1_000_000) - 1_000_000 + two * new java.util.Scanner(System.in).nextInt());
                            }
                        }
                        """),
                Arguments.of("log.py", "UTF-8", "open('D:/notes/steps.txt', 'w')\nprint(2 * int(input()))"),
                Arguments.of("lines.js", "UTF-8", """
                        require('readline').createInterface({input: process.stdin}).on('line', line => {
                          sum = (globalThis.sum || 0) + 2 * line;
                        }).on('close', () => { console.log(sum); process.exit(); });
                        """),
                Arguments.of("dir.js", "UTF-8", "console.log(2 * require('fs').readFileSync(__dirname + '/ex.txt'))"),
                Arguments.of("zero.js", "UTF-8", "process.stdout.write('' + 2 * require('fs').readFileSync(0))"),
                Arguments.of("m.mjs", "UTF-8", "import fs from 'fs';\nconsole.log(2 * fs.readFileSync('/dev/stdin'))"));
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{0}")
    @MethodSource("habits")
    void runsAFileAsItIsAndWritesNothingBesideIt(String name, String charset, String code) throws Exception {
        Program program = build(name, code, Charset.forName(charset));
        try (Runner fresh = program.freshRunner();
                Runner fast = program.fastRunner()) {
            for (int number : new int[] {21, 4}) {
                ProgramRun run = fast.run(number + "\n", AMPLE);
                assertThat(run.answer()).as(run.err()).hasValue(2L * number);
            }
            assertThat(fresh.run("5\n", AMPLE).answer()).hasValue(10);
        }
        assertThat(folder.toFile().list()).hasSize(1);
    }

    static Stream<Arguments> faulty() {
        return Stream.of(Arguments.of("bad.py", """
                        n = int(input())
                        while n == 1: pass
                        while n == 2: print('x' * 9999)
                        print(n if n != 3 else [][0])
                        """), Arguments.of("bad.js", """
                        const n = +require('fs').readFileSync(0);
                        while (n == 1);
                        while (n == 2) console.log('x'.repeat(9999));
                        console.log(n != 3 ? n : null.x);
                        """), Arguments.of("bad.java", """
                        class A { public static void main(String[] args) {
                            int n = new java.util.Scanner(System.in).nextInt();
                            while (n == 1) {} while (n == 2) System.out.println("x".repeat(9999));
                            System.out.println(n != 3 ? n : 1 / (n - 3)); } }
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faulty")
    void aHostReportsEachFaultAndCarriesOn(String name, String code) throws Exception {
        try (Runner runner = build(name, code, UTF_8).fastRunner()) {
            assertThat(runner.run("1", Duration.ofMillis(100)).end()).isEqualTo(ProgramRun.End.TIMED_OUT);
            assertThat(runner.run("2", AMPLE).end()).isEqualTo(ProgramRun.End.FLOODED);
            ProgramRun crash = runner.run("3", AMPLE);
            assertThat(crash.exitCode()).isEqualTo(1);
            assertThat(crash.errorExcerpt()).contains(name);
            assertThat(runner.run("4", AMPLE).answer()).hasValue(4);
        }
    }

    @ParameterizedTest
    @CsvSource({"오타.py, print(1", "typo.c, int main() { oops }", "typo.java, class A { oops }", "typo.js, let let"})
    void aCompileErrorNamesTheUsersFile(String name, String code) {
        requireToolFor(name);
        assertThatThrownBy(() -> build(name, code, UTF_8))
                .isInstanceOf(CompileException.class)
                .hasMessageContaining(name);
    }

    @Test
    void aJavaFileWithoutMainDoesNotCompile() {
        assertThatThrownBy(() -> build("A.java", "class A {}", UTF_8)).hasMessageContaining("no class has a main");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @EnabledOnOs(OS.LINUX)
    void aProcessThatIsLeftBehindEndsWithItsCase(boolean hosted) throws Exception {
        Program program = build("leaves.py", """
                import subprocess, sys
                print(subprocess.Popen([sys.executable, '-c', 'import signal; signal.pause()'], start_new_session=True).pid)
                """, UTF_8);
        try (Runner runner = hosted ? program.fastRunner() : program.freshRunner()) {
            long orphan = runner.run("", AMPLE).answer().orElseThrow();
            // A process that is dead but not yet reaped has no working folder.
            await().until(() -> !Files.exists(Path.of("/proc/" + orphan + "/cwd")));
        }
    }

    @Test
    void aClosedWorkspaceLeavesNoFolderAndRunsNothing() throws Exception {
        Runner runner =
                build("where.py", "import os\nprint(os.getcwd())", UTF_8).freshRunner();
        Path scratch = Path.of(runner.run("", AMPLE).answerLine());
        assertThat(scratch).isDirectory();

        workspace.close();

        assertThat(scratch).doesNotExist();
        assertThatThrownBy(() -> runner.run("", AMPLE)).isInstanceOf(InterruptedIOException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"%s\" -B {}", "'%s'"})
    void aCommandGetsTheFileAsOneWord(String command) throws Exception {
        Path python = Tools.require("python3", "python");
        Path file = Files.writeString(folder.resolve("a b; $(c).txt"), "print(2 * int(input()))");
        Solution solution = new Solution(Optional.of(file), Optional.of(command.formatted(python)));

        assertThat(Program.build(solution, workspace)
                        .fastRunner()
                        .run("8", AMPLE)
                        .answer())
                .hasValue(16);
    }

    @ParameterizedTest
    @CsvSource({"no-such-tool-here {}, no-such-tool-here", "ruby \"open, not closed", "' ', empty"})
    void aCommandThatCannotRunSaysWhy(String command, String reason) {
        assertThatThrownBy(() -> Program.build(new Solution(Optional.empty(), Optional.of(command)), workspace))
                .isInstanceOf(CannotRunException.class)
                .hasMessageContaining(reason);
    }

    private Program build(String name, String code, Charset charset) throws IOException, CompileException {
        requireToolFor(name);
        return Program.build(Solution.of(Files.write(folder.resolve(name), code.getBytes(charset))), workspace);
    }

    private static void requireToolFor(String name) {
        switch (Toolchain.of(Path.of(name)).orElseThrow()) {
            case PYTHON -> Tools.require("python3", "python");
            case C -> Tools.require("gcc", "clang");
            case CPP -> Tools.require("g++", "clang++");
            case JAVASCRIPT -> Tools.require("node");
            case JAVA -> {}
        }
    }
}
