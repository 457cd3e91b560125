package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Aspect;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.probe.VariablePath;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a run was read from, and why that can be believed.
 *
 * @param variablesByLine the program's own names
 * @param boards on how many examples these variables were compared with a correct run
 * @param rightSteps in how many steps of those they agreed with it
 */
public record WatchEvidence(SortedMap<Integer, List<String>> variablesByLine, int boards, int rightSteps) {
    static WatchEvidence of(RunReading reading, Set<Aspect> aspects) {
        SortedMap<Integer, List<String>> variables = new TreeMap<>();
        reading.readings(aspects)
                .forEach(part -> variables.merge(
                        part.viewpoint().site().line(),
                        part.variables().stream()
                                .map(VariablePath::label)
                                .distinct()
                                .toList(),
                        (some, more) -> Stream.concat(some.stream(), more.stream())
                                .distinct()
                                .toList()));
        List<RunOutline> examples = reading.examples();
        return new WatchEvidence(
                variables,
                examples.size(),
                examples.stream().mapToInt(RunOutline::agreement).sum());
    }

    /** Such as "read from `board` and `time` at line 57". */
    public String text() {
        return Messages.get(
                "watch.readFrom",
                variablesByLine.entrySet().stream()
                        .map(line -> Messages.get("watch.atLine", names(line.getValue()), line.getKey()))
                        .collect(Collectors.joining("; ")));
    }

    private static String names(List<String> variables) {
        List<String> quoted = variables.stream().map(name -> "`" + name + "`").toList();
        int last = quoted.size() - 1;
        return last == 0
                ? quoted.get(0)
                : Messages.get("watch.and", String.join(", ", quoted.subList(0, last)), quoted.get(last));
    }
}
