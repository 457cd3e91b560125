package io.sharkreplay.cli.viewer;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.probe.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Packs a recording of a program as deflated JSON. source/recording.js has its types. */
final class PackedSteps {
    /** Finding a value's last write takes a pass over the recording. */
    private static final int MOST_WRONG_PARTS = 100;

    private final JsonGenerator out;
    private final Recording recording;
    private final Map<Recording.Variable, Integer> variables = new LinkedHashMap<>();

    private PackedSteps(JsonGenerator out, Recording recording) {
        this.out = out;
        this.recording = recording;
    }

    static String pack(Stepping.Recorded stepping) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = new JsonFactory().createGenerator(bytes)) {
            new PackedSteps(out, stepping.recording()).write(stepping);
        }
        return PackedRows.pack(bytes.toByteArray());
    }

    private interface Writer<T> {
        void write(T item) throws IOException;
    }

    private void write(Stepping.Recorded stepping) throws IOException {
        out.writeStartObject();
        out.writeStringField("file", Style.printable(stepping.fileName()));
        out.writeNumberField("turn", stepping.turn());
        out.writeStringField("end", recording.end().name());
        writeAll("source", recording.source(), line -> out.writeString(Style.printable(line)));
        writeAll("start", recording.start(), this::writeChange);
        writeAll("steps", recording.steps(), this::writeStep);
        writeAll("wrong", stepping.wrong().stream().limit(MOST_WRONG_PARTS).toList(), this::writeWrong);
        writeAll("grid", stepping.grid(), this::writeCell);
        writeAll("variables", variables.keySet(), this::writeVariable);
        out.writeEndObject();
    }

    private void writeStep(Recording.Step step) throws IOException {
        out.writeStartObject();
        out.writeNumberField("line", step.line());
        out.writeNumberField("depth", step.depth());
        out.writeStringField("scope", step.scope());
        writeAll("changes", step.changes(), this::writeChange);
        out.writeEndObject();
    }

    private void writeChange(Recording.Change change) throws IOException {
        out.writeStartObject();
        writePlace(change.variable(), change.path());
        if (change.value() != null) {
            out.writeFieldName("value");
            writeValue(change.value());
        }
        out.writeEndObject();
    }

    private void writeWrong(Stepping.Part part) throws IOException {
        out.writeStartObject();
        out.writeNumberField("cell", part.cell());
        Recording.Write write = recording.lastWrite(part.parts());
        if (write instanceof Recording.Written written) {
            out.writeStringField("expression", written.expression());
            out.writeNumberField("step", written.step());
            out.writeNumberField("copiedAt", written.copiedAt().orElse(0));
        } else if (write instanceof Recording.Unchanged unchanged) {
            out.writeStringField("expression", unchanged.expression());
        }
        out.writeEndObject();
    }

    private void writeCell(Stepping.Part part) throws IOException {
        Optional<Recording.Variable> variable =
                part.parts().stream().findFirst().flatMap(name -> recording.variable((String) name));
        if (variable.isPresent()) {
            out.writeStartObject();
            out.writeNumberField("cell", part.cell());
            writePlace(variable.get(), part.parts().subList(1, part.parts().size()));
            out.writeEndObject();
        }
    }

    private void writePlace(Recording.Variable variable, List<Object> path) throws IOException {
        out.writeNumberField("variable", variables.computeIfAbsent(variable, key -> variables.size()));
        writeAll("path", path, out::writeObject);
    }

    private void writeVariable(Recording.Variable variable) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", variable.name());
        out.writeNumberField("depth", variable.depth());
        out.writeEndObject();
    }

    private void writeValue(Value value) throws IOException {
        if (value instanceof Value.Text text) {
            out.writeString(text.text());
        } else if (value instanceof Value.Numeral numeral) {
            out.writeNumber(numeral.number());
        } else if (value instanceof Value.Blank) {
            out.writeObject(value.isCut() ? Boolean.FALSE : null);
        } else {
            List<Object> keys = new ArrayList<>(value.fields().keySet());
            for (int index : value.indexes()) {
                keys.add(index);
            }
            out.writeStartObject();
            out.writeBooleanField("isCut", value.isCut());
            if (!(value instanceof Value.Sequence)) {
                writeAll("keys", keys, out::writeObject);
            }
            writeAll("items", keys, key -> writeValue(value.part(key)));
            out.writeEndObject();
        }
    }

    private <T> void writeAll(String name, Collection<T> items, Writer<T> writer) throws IOException {
        out.writeArrayFieldStart(name);
        for (T item : items) {
            writer.write(item);
        }
        out.writeEndArray();
    }
}
