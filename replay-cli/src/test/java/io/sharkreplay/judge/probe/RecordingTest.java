package io.sharkreplay.judge.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.judge.probe.Recording.Change;
import io.sharkreplay.judge.probe.Recording.Moment;
import io.sharkreplay.judge.probe.Recording.Span;
import io.sharkreplay.judge.probe.Recording.Step;
import io.sharkreplay.judge.probe.Recording.Variable;
import io.sharkreplay.judge.probe.Recording.Written;
import io.sharkreplay.judge.run.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    @Tag("slow")
    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(strings = {"steps.py", "steps.js", "Steps.java", "steps.c", "steps.cpp", "steps.cpp on a Mac"})
    void findsTheLinesThatWroteABoardInOneTurn(String name) throws Exception {
        try (Workspace workspace = new Workspace()) {
            Subject subject = Subject.of(name, workspace);
            List<ProbeLog.Site> sites = subject.sites("start", "end");

            Recording turn = record(subject, sites, 2, 2, "0");

            assertThat(turn.end()).isEqualTo(Recording.End.COMPLETE);
            assertThat(turn.source()).isEqualTo(subject.source());
            Variable board = turn.variable("board").orElseThrow();
            assertThat(turn.start()).contains(new Change(board, List.of(), list(row(11, 3), row(2, 4))));
            assertThat(turn.steps().get(0).line()).isEqualTo(subject.line("start"));
            assertThat(turn.steps())
                    .filteredOn(step -> step.line() == subject.line("write"))
                    .extracting(Step::depth)
                    .containsExactly(2, 2, 2, 2);
            Written bump = (Written) turn.lastWrite(List.of("board", 0, 0));
            assertThat(bump.line()).isEqualTo(subject.line("bump"));
            assertThat(turn.steps().get(bump.step()).changes())
                    .containsExactly(new Change(board, List.of(0, 0), new Value.Numeral(21)));
            assertThat(turn.lastWrite(List.of("board", 0, 1)))
                    .usingRecursiveComparison()
                    .ignoringFields("step")
                    .isEqualTo(new Written(
                            0, subject.line("write"), "turned[0][1]", OptionalInt.of(subject.line("copy"))));
            assertThat(turn.lastWrite(List.of("board", 1, 1))).isEqualTo(new Recording.Unchanged("board[1][1]"));

            Recording whole = record(subject, sites, 0, Integer.MAX_VALUE, "0");
            assertThat(whole.end()).isEqualTo(Recording.End.COMPLETE);
            assertThat(((Written) whole.lastWrite(List.of("board", 0, 0))).line())
                    .isEqualTo(subject.line("bump"));

            Recording crash = record(subject, sites, 2, 2, "2");
            assertThat(crash.end()).isEqualTo(Recording.End.CRASHED);
            assertThat(crash.steps()).last().extracting(Step::line).isEqualTo(subject.line("crash"));

            Recording tooLong = record(subject, sites, 1, 1, "1");
            assertThat(tooLong.end()).isEqualTo(Recording.End.TOO_LONG);
            assertThat(tooLong.steps()).hasSizeBetween(10, Recording.MOST_STEPS);
            assertThat(tooLong.lastWrite(List.of("board", 0, 0))).isEqualTo(new Recording.Unknown());

            assertThatThrownBy(() -> record(subject, sites, 4, 4, "0")).hasMessageContaining("did not get to");
        }
    }

    @Tag("slow")
    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({"syntax.py, total += amount", "syntax.mjs, finally", "Syntax.java, twice(2)", "syntax.cpp, thrown;"})
    void aProgramWithUnusualConstructsRunsAsItDoesAlone(String name, String lastWrite) throws Exception {
        try (Workspace workspace = new Workspace()) {
            Subject subject = Subject.of(name, workspace);

            ProbeLog log = subject.run(Set.of(), Subject.AMPLE, "0");
            Set<Integer> all =
                    log.hits().keySet().stream().map(ProbeLog.Site::number).collect(Collectors.toSet());
            Recording recording = record(subject, subject.sites("start", "end"), 1, 1, "0");

            assertThat(log.run().out().strip()).as(log.run().err()).isEqualTo("10");
            assertThat(subject.run(all, Subject.AMPLE, "0").run().out().strip()).isEqualTo("10");
            Written write = (Written) recording.lastWrite(List.of("total"));
            assertThat(subject.source().get(write.line() - 1)).contains(lastWrite);
        }
    }

    @Test
    void aRecordThatOnlyMovedInItsListWasWrittenEarlier() {
        Recording recording = recording(
                List.of("a[1][0] = 2", "a.sort()", ""),
                List.of(list(row(5), row(7)), list(row(5), row(2)), list(row(2), row(5))),
                row());

        assertThat(recording.lastWrite(List.of("a", 0))).isEqualTo(new Written(0, 1, "a[1]", OptionalInt.empty()));
        assertThat(recording.lastWrite(List.of("a", 1))).isEqualTo(new Written(1, 2, "a[1]", OptionalInt.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a[0] = 1", "a[0] -= b[0]", "a[0] = bb[0]"})
    void aVariableThatIsEqualByChanceIsNotTakenForTheSource(String line) {
        Recording recording = recording(List.of("b[0] = 1", line, ""), List.of(row(2), row(2), row(1)), row(1));

        assertThat(recording.lastWrite(List.of("a", 0))).isEqualTo(new Written(1, 2, "a[0]", OptionalInt.empty()));
    }

    /** Each line runs once, with these values of a before it. The first line sets b. */
    private static Recording recording(List<String> source, List<Value> values, Value b) {
        List<Recording.Snapshot> snapshots = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            snapshots.add(new Recording.Snapshot(
                    i + 1,
                    0,
                    "",
                    Map.of(new Variable("a", 0), values.get(i), new Variable("b", 0), i == 0 ? row(0) : b)));
        }
        return new Recording(source, snapshots, "", Recording.End.COMPLETE);
    }

    private static Recording record(Subject subject, List<ProbeLog.Site> sites, int from, int to, String input)
            throws Exception {
        return subject.probe()
                .record(new Span(new Moment(sites.get(0), from), new Moment(sites.get(1), to), Subject.SIDE), input);
    }

    private static Value row(int... numbers) {
        return list(Arrays.stream(numbers).mapToObj(Value.Numeral::new).toArray(Value[]::new));
    }

    private static Value list(Value... items) {
        return new Value.Sequence(List.of(items), false);
    }
}
