package io.sharkreplay.judge.probe;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a probe's JSON. A map is written as {@code {"@": [[key, value], ...]}}, since its keys may be anything. */
final class ValueParser {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,9}");

    /** A long run logs millions of small numbers. */
    private static final List<Value> SMALL =
            IntStream.range(0, 1024).<Value>mapToObj(Value.Numeral::new).toList();

    private ValueParser() {}

    /** The value that begins at the parser's current token. */
    static Value parse(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case VALUE_NUMBER_INT ->
                in.getNumberType() == JsonParser.NumberType.INT ? numeral(in.getIntValue()) : Value.Text.NONE;
            case VALUE_STRING ->
                INTEGER.matcher(in.getText()).matches()
                        ? numeral(Integer.parseInt(in.getText()))
                        : new Value.Text(in.getText());
            case START_ARRAY -> sequence(in);
            case START_OBJECT -> object(in);
            default -> Value.Text.NONE;
        };
    }

    private static Value numeral(int number) {
        return number >= 0 && number < SMALL.size() ? SMALL.get(number) : new Value.Numeral(number);
    }

    private static Value sequence(JsonParser in) throws IOException {
        List<Value> items = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            items.add(parse(in));
        }
        return new Value.Sequence(items);
    }

    private static Value object(JsonParser in) throws IOException {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            in.nextToken();
            fields.put(name, parse(in));
        }
        return fields.get("@") instanceof Value.Sequence entries ? map(entries.items()) : new Value.Structure(fields);
    }

    private static Value map(List<Value> entries) {
        SortedMap<Integer, Value> items = new TreeMap<>();
        Map<String, Value> fields = new LinkedHashMap<>();
        for (Value entry : entries) {
            int[] key = numbersIn(entry.item(0)).toArray();
            if (key.length > 0) {
                put(items, key, entry.item(1));
            } else if (entry.item(0) instanceof Value.Text name) {
                fields.put(name.text(), entry.item(1));
            }
        }
        return fields.isEmpty() ? new Value.Mapping(items) : new Value.Structure(fields);
    }

    private static void put(SortedMap<Integer, Value> items, int[] key, Value value) {
        if (key.length == 1) {
            items.put(key[0], value);
        } else if (items.computeIfAbsent(key[0], first -> new Value.Mapping(new TreeMap<>()))
                instanceof Value.Mapping inner) {
            put(inner.items(), Arrays.copyOfRange(key, 1, key.length), value);
        }
    }

    /** A key may be a number, a tuple, an object, or a text such as "2,4". */
    private static IntStream numbersIn(Value key) {
        if (key instanceof Value.Text text) {
            return INTEGER.matcher(text.text()).results().mapToInt(found -> Integer.parseInt(found.group()));
        }
        Collection<Value> parts = key instanceof Value.Sequence sequence
                ? sequence.items()
                : key.fields().values();
        return key.number() != Value.NO_NUMBER
                ? IntStream.of(key.number())
                : parts.stream().flatMapToInt(ValueParser::numbersIn);
    }
}
