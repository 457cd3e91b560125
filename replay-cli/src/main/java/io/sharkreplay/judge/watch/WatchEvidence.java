package io.sharkreplay.judge.watch;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.reading.VariablePath;
import java.util.List;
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
    static WatchEvidence of(List<Track> tracks, int boards, int rightSteps) {
        SortedMap<Integer, List<String>> variables = new TreeMap<>();
        for (Track track : tracks) {
            variables.put(
                    track.site().line(),
                    Stream.concat(
                                    variables.getOrDefault(track.site().line(), List.of()).stream(),
                                    track.reading().variables().stream().map(VariablePath::label))
                            .distinct()
                            .toList());
        }
        return new WatchEvidence(variables, boards, rightSteps);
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
