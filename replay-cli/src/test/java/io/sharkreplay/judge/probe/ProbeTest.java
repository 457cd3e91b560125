package io.sharkreplay.judge.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.testing.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same program in each language gives the same log. */
@Tag("slow")
class ProbeTest {
    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "forms.py",
                "forms.js",
                "Forms.java",
                "forms.c",
                "forms.cpp",
                "forms.c on a Mac",
                "forms.cpp on a Mac"
            })
    void logsValuesInOrderAndAtEveryEnd(String name) throws Exception {
        try (Workspace workspace = new Workspace()) {
            Subject subject = Subject.of(name, workspace);
            List<ProbeLog.Site> loops = subject.sites("first loop", "second loop");
            Set<Integer> numbers = Set.of(loops.get(0).number(), loops.get(1).number());

            ProbeLog returned = subject.run(numbers, Subject.AMPLE, "0");

            assertThat(returned.inOrder())
                    .extracting(hit -> number(hit.variables(), "total") + "/" + number(hit.variables(), "own"))
                    .containsExactly("0/0", "3/0", "3/21", "6/21", "6/42", "9/42");
            Value scope = returned.inOrder().get(0).variables();
            assertForms(scope);
            assertCuts(scope, !name.matches("forms.c\\b.*"));
            if (name.contains(".cpp")) {
                assertThat(List.of(scope.field("chain"), scope.field("line")))
                        .allSatisfy(items -> assertThat(numbers(items)).containsExactly(4, 5));
                assertThat(scope.field("hashed").item(4).number()).isEqualTo(5);
                assertThat(numbers(scope.field("single"))).containsExactly(4);
            }

            assertEnd(returned, ProbeLog.End.EXITED, 0, loops.get(0), true);
            assertEnd(subject.run(numbers, Subject.AMPLE, "1"), ProbeLog.End.EXITED, 0, loops.get(0), true);
            // The JVM shows no locals of a frame that has thrown, or of another thread.
            boolean hasLocals = !name.endsWith(".java");
            ProbeLog crashed = subject.run(numbers, Subject.AMPLE, "2");
            assertEnd(crashed, ProbeLog.End.CRASHED, subject.line("crash"), loops.get(0), hasLocals);
            ProbeLog stopped = subject.run(numbers, Duration.ofSeconds(1), "3");
            assertEnd(stopped, ProbeLog.End.STOPPED, subject.line("hang"), loops.get(0), hasLocals);
        }
    }

    private static void assertForms(Value scope) {
        Value cells = scope.field("cells");
        assertThat(List.of(numbers(cells.item(0)), numbers(cells.item(1))))
                .containsExactlyInAnyOrder(List.of(1, 2), List.of(3, 4));
        assertThat(scope.field("masses").item(1).item(2).number()).isEqualTo(5);
        Value ball = scope.field("balls").item(0);
        assertThat(numbers(ball.field("at"))).containsExactly(1, 2);
        assertThat(number(ball, "mass")).isEqualTo(7);
        assertThat(numbers(scope.field("flags"))).containsExactly(0, 1);
        assertThat(numbers(scope.field("letters"))).containsExactly((int) '.', (int) 'C');
    }

    private static void assertCuts(Value scope, boolean listsGrow) {
        assertThat(scope.field("wide").item(3).number()).isEqualTo(3);
        assertThat(scope.field("wide").item(499)).isEqualTo(Value.UNKNOWN);
        assertThat(scope.field("wide").isWhole()).isFalse();
        assertThat(scope.field("flags").item(2)).isEqualTo(Value.NONE);
        assertThat(scope.field("crowd").item(0).item(0).item(11))
                .isEqualTo(listsGrow ? new Value.Numeral(11) : Value.UNKNOWN);
        assertThat(scope.field("crowd").isWhole()).isEqualTo(listsGrow);
    }

    private static void assertEnd(ProbeLog log, ProbeLog.End end, int line, ProbeLog.Site site, boolean hasLocals) {
        assertThat(log.end()).as(log.run().err()).isEqualTo(end);
        assertThat(log.stoppedAt().orElse(0)).isEqualTo(line);
        Value scope = log.atEnd(site).orElseThrow();
        assertThat(number(scope, "total")).isEqualTo(99);
        assertThat(scope.field("own")).isEqualTo(hasLocals ? new Value.Numeral(99) : Value.UNKNOWN);
    }

    @Test
    void aMissingDebuggerAndOneWithoutPythonAreToldApart() throws Exception {
        Tools.require("gcc");
        Path silent = Tools.require("true");
        try (Workspace workspace = new Workspace()) {
            Program program = Program.build(
                    Solution.of(Path.of(getClass().getResource("forms.c").toURI())), workspace);
            List<Debugger> both = List.of(Debugger.values());

            assertThatThrownBy(() -> Debugger.probeOf(program, both, tool -> List.of()))
                    .hasMessageContainingAll("neither is on the PATH", "xcode-select --install");
            assertThatThrownBy(() -> Debugger.probeOf(program, both, tool -> List.of(silent)))
                    .hasMessageContainingAll("Python", silent + " has none", "apt install gdb");
        }
    }

    private static int number(Value scope, String name) {
        return scope.field(name).number();
    }

    private static List<Integer> numbers(Value items) {
        return Arrays.stream(items.indexes())
                .mapToObj(index -> items.item(index).number())
                .toList();
    }
}
