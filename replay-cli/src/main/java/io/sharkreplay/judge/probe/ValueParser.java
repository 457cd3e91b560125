package io.sharkreplay.judge.probe;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the values of one log, in the format that {@link Probe} describes. Equal containers become one object. */
final class ValueParser {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,9}");

    /** In "2-4" the hyphen is a separator, and in "2,-4" a sign. */
    private static final Pattern INTEGER_IN_TEXT = Pattern.compile("(?:(?<![0-9])-)?[0-9]{1,9}");

    /** A long run logs millions of small numbers. */
    private static final List<Value> SMALL =
            IntStream.range(0, 1024).<Value>mapToObj(Value.Numeral::new).toList();

    /** A map's entry, with its key as numbers. */
    private record Entry(List<Integer> key, Value value) {}

    /** Most of a board is the same from one hit to the next, and a long run would not fit in memory otherwise. */
    private final Map<Value, Value> containers = new HashMap<>();

    /** The value that begins at the parser's current token. */
    Value parse(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case VALUE_NUMBER_INT ->
                in.getNumberType() == JsonParser.NumberType.INT ? numeral(in.getIntValue()) : Value.UNKNOWN;
            case VALUE_STRING -> text(in.getText());
            case START_ARRAY -> containers.computeIfAbsent(sequence(in), first -> first);
            case START_OBJECT -> containers.computeIfAbsent(object(in), first -> first);
            case VALUE_NULL -> Value.NONE;
            default -> Value.UNKNOWN;
        };
    }

    private static Value numeral(int number) {
        return number >= 0 && number < SMALL.size() ? SMALL.get(number) : new Value.Numeral(number);
    }

    private static Value text(String text) {
        if (INTEGER.matcher(text).matches()) {
            return numeral(Integer.parseInt(text));
        }
        List<Value> numbers = INTEGER_IN_TEXT
                .matcher(text)
                .results()
                .map(found -> numeral(Integer.parseInt(found.group())))
                .toList();
        return numbers.size() > 1 ? new Value.Sequence(numbers, false) : new Value.Text(text);
    }

    private Value sequence(JsonParser in) throws IOException {
        List<Value> items = new ArrayList<>();
        boolean isCut = false;
        while (in.nextToken() != JsonToken.END_ARRAY) {
            isCut = in.currentToken() == JsonToken.VALUE_FALSE;
            if (!isCut) {
                items.add(parse(in));
            }
        }
        return new Value.Sequence(items, isCut);
    }

    private Value object(JsonParser in) throws IOException {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            in.nextToken();
            fields.put(name, parse(in));
        }
        return fields.containsKey("@") ? map(fields.get("@")) : new Value.Structure(fields, false);
    }

    /** An entry that cannot be placed makes the map count as cut. */
    private static Value map(Value pairs) {
        List<Entry> entries = new ArrayList<>();
        Map<String, Value> fields = new LinkedHashMap<>();
        int[] indexes = pairs.indexes();
        for (int index : indexes) {
            Value key = pairs.item(index).item(0);
            Value value = pairs.item(index).item(1);
            if (key instanceof Value.Text name) {
                fields.put(name.text(), value);
            } else if (key.isWhole() && numbersIn(key).findAny().isPresent()) {
                entries.add(new Entry(numbersIn(key).boxed().toList(), value));
            }
        }
        return fields.isEmpty()
                ? mapping(entries, 0, pairs.isCut() || entries.size() < indexes.length)
                : new Value.Structure(fields, pairs.isCut() || fields.size() < indexes.length);
    }

    /** Groups entries by the number at one position of their keys. Entries with equal keys give an unknown value. */
    private static Value mapping(List<Entry> entries, int position, boolean isCut) {
        SortedMap<Integer, Value> items = new TreeMap<>();
        entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.key().get(position)))
                .forEach((number, group) -> {
                    if (group.stream().allMatch(entry -> entry.key().size() > position + 1)) {
                        items.put(number, mapping(group, position + 1, isCut));
                    } else {
                        items.put(number, group.size() == 1 ? group.get(0).value() : Value.UNKNOWN);
                    }
                });
        return new Value.Mapping(items, isCut);
    }

    /** A key may be a number, a tuple or an object. */
    private static IntStream numbersIn(Value key) {
        Collection<Value> parts = key instanceof Value.Sequence sequence
                ? sequence.items()
                : key.fields().values();
        return key.number() != Value.NO_NUMBER
                ? IntStream.of(key.number())
                : parts.stream().flatMapToInt(ValueParser::numbersIn);
    }
}
