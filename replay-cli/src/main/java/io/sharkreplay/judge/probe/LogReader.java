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
import java.util.OptionalInt;

/** Reads the records of a log, in the format that {@link Probe} describes. */
final class LogReader {
    private static final JsonFactory JSON = new JsonFactory();

    private final ValueParser values = new ValueParser();
    private final List<ProbeLog.Hit> inOrder = new ArrayList<>();
    private final Map<ProbeLog.Site, List<Value>> hits = new LinkedHashMap<>();
    private final Map<Integer, Value> finalScopes = new HashMap<>();
    private final Map<String, Value> lastLogged = new HashMap<>();
    private ProbeLog.End end = ProbeLog.End.UNSEEN;
    private OptionalInt stoppedAt = OptionalInt.empty();

    private LogReader() {}

    static ProbeLog read(ProgramRun run, Path file) throws IOException {
        LogReader log = new LogReader();
        try (JsonParser in = JSON.createParser(file.toFile())) {
            while (in.nextToken() != null) {
                log.readRecord(in);
            }
        } catch (JsonProcessingException cutOff) {
            // A program that was killed may have been writing its last line.
        }
        return new ProbeLog(run, log.inOrder, log.hits, log.end, log.stoppedAt, log.finalScopes);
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

    private void addHit(ProbeLog.Site site, Value variables) {
        List<Value> earlier = Objects.requireNonNullElseGet(hits.remove(site), ArrayList::new);
        earlier.add(variables);
        hits.put(site, earlier);
        inOrder.add(new ProbeLog.Hit(site, variables));
    }
}
