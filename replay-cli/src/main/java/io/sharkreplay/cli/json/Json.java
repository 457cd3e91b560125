package io.sharkreplay.cli.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.sharkreplay.cli.terminal.Terminal;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Streams JSON Lines: each top-level value ends its line. The output is ASCII, so it survives any console. */
public final class Json implements Closeable, Flushable {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    private final JsonGenerator out;
    private final OutputStream target;

    public Json(Terminal terminal) throws IOException {
        this(terminal.bytes());
    }

    public Json(OutputStream target) throws IOException {
        this.target = target;
        out = FACTORY.createGenerator(target);
    }

    /** Begins an object, at the top or in an array. */
    public Json begin() throws IOException {
        out.writeStartObject();
        return this;
    }

    public Json begin(String name) throws IOException {
        out.writeObjectFieldStart(name);
        return this;
    }

    public Json end() throws IOException {
        out.writeEndObject();
        return endLineAtTop();
    }

    public Json beginArray() throws IOException {
        out.writeStartArray();
        return this;
    }

    public Json beginArray(String name) throws IOException {
        out.writeArrayFieldStart(name);
        return this;
    }

    public Json endArray() throws IOException {
        out.writeEndArray();
        return endLineAtTop();
    }

    public Json put(String name, long value) throws IOException {
        out.writeNumberField(name, value);
        return this;
    }

    public Json put(String name, boolean value) throws IOException {
        out.writeBooleanField(name, value);
        return this;
    }

    public Json put(String name, @Nullable String value) throws IOException {
        out.writeStringField(name, value);
        return this;
    }

    public Json put(String name, OptionalInt value) throws IOException {
        return put(name, value.isPresent() ? OptionalLong.of(value.getAsInt()) : OptionalLong.empty());
    }

    public Json put(String name, OptionalLong value) throws IOException {
        out.writeFieldName(name);
        return add(value);
    }

    public Json putStrings(String name, List<String> values) throws IOException {
        beginArray(name);
        for (String value : values) {
            out.writeString(value);
        }
        return endArray();
    }

    /** Adds a number, or null, to an array. */
    public Json add(OptionalLong value) throws IOException {
        if (value.isPresent()) {
            out.writeNumber(value.getAsLong());
        } else {
            out.writeNull();
        }
        return this;
    }

    /** Adds an array of numbers to an array. */
    public Json add(int[] values) throws IOException {
        out.writeArray(values, 0, values.length);
        return this;
    }

    /** The stream, for a caller that writes all items of the array that was just begun as bytes. */
    OutputStream raw() throws IOException {
        out.flush();
        return target;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private Json endLineAtTop() throws IOException {
        if (out.getOutputContext().inRoot()) {
            out.writeRaw('\n');
        }
        return this;
    }
}
