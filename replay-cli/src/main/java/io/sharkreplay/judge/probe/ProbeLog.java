package io.sharkreplay.judge.probe;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.sharkreplay.judge.run.ProgramRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * What a probe saw of one run.
 *
 * @param hits by site, in the order of their last hits: the variables at each hit
 * @param stoppedAt the line at which the program crashed, or was when its time was up
 */
public record ProbeLog(ProgramRun run, Map<Site, List<Value>> hits, OptionalInt stoppedAt) {
    private static final JsonFactory JSON = new JsonFactory();

    /** A place in a program. See {@link Probe}. */
    public record Site(int number, int line, String scope) {}

    static ProbeLog read(ProgramRun run, Path file) throws IOException {
        Map<Site, List<Value>> hits = new LinkedHashMap<>();
        OptionalInt stoppedAt = OptionalInt.empty();
        try (JsonParser in = JSON.createParser(file.toFile())) {
            while (in.nextToken() != null) {
                Value record = ValueParser.parse(in);
                if (record.field("stoppedAt").number() != Value.NO_NUMBER) {
                    stoppedAt = OptionalInt.of(record.field("stoppedAt").number());
                } else {
                    String scope = record.field("scope") instanceof Value.Text text ? text.text() : "";
                    Site site = new Site(
                            record.field("site").number(), record.field("line").number(), scope);
                    List<Value> earlier = Objects.requireNonNullElseGet(hits.remove(site), ArrayList::new);
                    earlier.add(record.field("variables"));
                    hits.put(site, earlier);
                }
            }
        } catch (JsonProcessingException cutOff) {
            // A program that was stopped may have been writing its last line.
        }
        return new ProbeLog(run, hits, stoppedAt);
    }

    public List<Value> at(Site site) {
        return hits.getOrDefault(site, List.of());
    }
}
