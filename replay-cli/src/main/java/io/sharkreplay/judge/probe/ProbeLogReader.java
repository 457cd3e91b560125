package io.sharkreplay.judge.probe;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.sharkreplay.judge.run.ProgramRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads the records of a log, in the format that {@link Probe} describes. */
final class ProbeLogReader {
    private static final JsonFactory JSON = new JsonFactory();

    private final ProgramRun run;
    private final ValueParser values = new ValueParser();
    private final List<ProbeLog.Hit> inOrder = new ArrayList<>();
    private final Map<ProbeLog.Site, List<Value>> hits = new LinkedHashMap<>();
    private final Map<Integer, Value> finalScopes = new HashMap<>();
    private final Map<String, Value> lastLogged = new HashMap<>();
    private final List<Recording.Snapshot> snapshots = new ArrayList<>();
    private final Map<String, Recording.Variable> recordedVariables = new HashMap<>();
    private int stepCount;
    private boolean isAtEndOfSpan;
    private ProbeLog.End end = ProbeLog.End.UNSEEN;
    private OptionalInt stoppedAt = OptionalInt.empty();

    private ProbeLogReader(ProgramRun run) {
        this.run = run;
    }

    static ProbeLogReader read(ProgramRun run, Path file) throws IOException {
        ProbeLogReader log = new ProbeLogReader(run);
        try (JsonParser in = JSON.createParser(file.toFile())) {
            while (in.nextToken() != null) {
                log.readRecord(in);
            }
        } catch (JsonProcessingException cutOff) {
            // A program that was killed may have been writing its last line.
        }
        return log;
    }

    ProbeLog log() {
        return new ProbeLog(run, inOrder, hits, end, stoppedAt, finalScopes);
    }

    /** Empty if the program did not get to the start of the span. */
    Optional<Recording> recording(List<String> source, String scope) {
        if (snapshots.isEmpty()) {
            return Optional.empty();
        }
        Recording.End how = isAtEndOfSpan || (end == ProbeLog.End.EXITED && stepCount <= Recording.MOST_STEPS)
                ? Recording.End.COMPLETE
                : end == ProbeLog.End.CRASHED ? Recording.End.CRASHED : Recording.End.TOO_LONG;
        List<Recording.Snapshot> kept = new ArrayList<>(snapshots);
        if (how == Recording.End.CRASHED) {
            // An exception passes through the callers' lines on its way out.
            int crash = kept.stream().map(Recording.Snapshot::line).toList().lastIndexOf(stoppedAt.orElse(0));
            kept.subList(crash < 0 ? kept.size() : crash + 1, kept.size()).clear();
        }
        if (!isAtEndOfSpan && how != Recording.End.TOO_LONG) {
            // The program's last line is a step too.
            kept.add(kept.get(kept.size() - 1));
        }
        return Optional.of(new Recording(source, kept, scope, how));
    }

    private void readRecord(JsonParser in) throws IOException {
        Map<String, Integer> numbers = new HashMap<>();
        Map<String, String> texts = new HashMap<>();
        Map<String, Value> variables = new LinkedHashMap<>();
        for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
            switch (in.nextToken()) {
                case VALUE_NUMBER_INT -> numbers.put(key, in.getIntValue());
                case VALUE_STRING -> texts.put(key, in.getText());
                case START_OBJECT -> readVariables(in, variables);
                default -> {}
            }
        }
        int line = numbers.getOrDefault("line", 0);
        if (texts.containsKey("end")) {
            end = ProbeLog.End.valueOf(texts.get("end").toUpperCase(Locale.ROOT));
            stoppedAt = line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
        } else if (numbers.containsKey("depth") && end == ProbeLog.End.UNSEEN) {
            isAtEndOfSpan = numbers.getOrDefault("last", 0) == 1;
            addSnapshot(line, numbers.get("depth"), texts.getOrDefault("scope", ""), variables);
        } else if (numbers.containsKey("atEnd")) {
            finalScopes.put(numbers.get("atEnd"), new Value.Structure(variables, true));
        } else if (numbers.containsKey("site") && end == ProbeLog.End.UNSEEN) {
            addHit(
                    new ProbeLog.Site(numbers.get("site"), line, texts.getOrDefault("scope", "")),
                    new Value.Structure(variables, false));
        }
    }

    private void readVariables(JsonParser in, Map<String, Value> variables) throws IOException {
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            if (in.nextToken() != JsonToken.VALUE_FALSE) {
                lastLogged.put(name, values.parse(in));
            }
            variables.put(name, lastLogged.getOrDefault(name, Value.UNKNOWN));
        }
    }

    private void addSnapshot(int line, int depth, String scope, Map<String, Value> logged) {
        stepCount++;
        Map<Recording.Variable, Value> variables = new LinkedHashMap<>();
        logged.forEach((key, value) -> {
            // Functions, modules and streams never have a value, and are left out.
            if (!(value instanceof Value.Blank) || recordedVariables.containsKey(key)) {
                variables.put(recordedVariables.computeIfAbsent(key, ProbeLogReader::variable), value);
            }
        });
        Recording.Snapshot snapshot = new Recording.Snapshot(line, depth, scope, variables);
        if (snapshots.isEmpty() || !snapshot.equals(snapshots.get(snapshots.size() - 1))) {
            snapshots.add(snapshot);
        }
    }

    private static Recording.Variable variable(String key) {
        String[] depthAndName = key.split(":", 2);
        return new Recording.Variable(depthAndName[1], Integer.parseInt(depthAndName[0]));
    }

    private void addHit(ProbeLog.Site site, Value variables) {
        List<Value> earlier = Objects.requireNonNullElseGet(hits.remove(site), ArrayList::new);
        earlier.add(variables);
        hits.put(site, earlier);
        inOrder.add(new ProbeLog.Hit(site, variables));
    }
}
