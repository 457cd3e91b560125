package io.sharkreplay.judge.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a Java value in the format that {@link Probe} describes. The limits on {@link SiteLogger}'s code apply. */
final class TreeWriter {
    private static final String UNKNOWN = "true";
    private static final String CUT = "false";
    private static final int DEEPEST = 7;
    private static final int LONGEST_TEXT = 24;

    private final List<String> names;
    private final int outerLength;
    private final int innerLength;
    private final int mostItems;
    private final Map<Class<?>, List<Field>> readableFields = new HashMap<>();
    private final StringBuilder json = new StringBuilder();
    private int itemsLeft;

    TreeWriter(List<String> names, int outerLength, int innerLength, int mostItems) {
        this.names = names;
        this.outerLength = outerLength;
        this.innerLength = innerLength;
        this.mostItems = mostItems;
    }

    /** Adds a variable's JSON, if it is requested. A class stands for its static fields. */
    void put(String name, @Nullable Object value, Map<String, String> variables) {
        if (isWanted(name, outerLength) || value instanceof Class) {
            json.setLength(0);
            itemsLeft = mostItems;
            try {
                tree(value, 0, outerLength);
                variables.put(name, json.substring(0, json.length() - 1));
            } catch (RuntimeException | IllegalAccessException unreadable) {
                // Reading may run the program's own code, or race with its threads.
                variables.put(name, UNKNOWN);
            }
        }
    }

    /** Adds each static field of a class as a variable. */
    void putStatics(Class<?> type, Map<String, String> variables) throws IllegalAccessException {
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers())) {
                put(field.getName(), field.get(null), variables);
            }
        }
    }

    private boolean isWanted(String name, int length) {
        return names.isEmpty() || length < outerLength || names.contains(name);
    }

    /** Appends a value and a comma. */
    @SuppressWarnings("EnumOrdinal") // A program that has an enum of directions indexes its tables by the ordinal.
    private void tree(@Nullable Object value, int depth, int length) throws IllegalAccessException {
        if (value == null) {
            json.append("null");
        } else if (value instanceof Number number) {
            json.append(number.doubleValue() == number.intValue() ? Integer.toString(number.intValue()) : UNKNOWN);
        } else if (value instanceof Boolean flag) {
            json.append(flag ? 1 : 0);
        } else if (value instanceof Character letter) {
            json.append((int) letter);
        } else if (value instanceof Enum<?> constant) {
            json.append(constant.ordinal());
        } else if (value instanceof String text) {
            text(text);
        } else if (depth > DEEPEST) {
            json.append(UNKNOWN);
        } else if (value instanceof Map<?, ?> map) {
            json.append("{\"@\":");
            items(map.entrySet().toArray(), true, depth - 1, outerLength);
            json.append('}');
        } else if (value instanceof Map.Entry<?, ?> entry) {
            items(new Object[] {entry.getKey(), entry.getValue()}, true, depth, length);
        } else if (value instanceof Collection<?> collection) {
            items(collection.toArray(), true, depth, length);
        } else if (value.getClass().isArray()) {
            items(value, false, depth, length);
        } else {
            object(value, depth, length);
        }
        json.append(',');
    }

    private void text(String text) {
        if (text.length() > LONGEST_TEXT) {
            json.append(UNKNOWN);
            return;
        }
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            json.append(letter < ' ' || letter == '"' || letter == '\\' ? ' ' : letter);
        }
        json.append('"');
    }

    /** A container that grows holds no spare items, so it is whole if it can be. Its items share its length limit. */
    private void items(Object array, boolean grows, int depth, int length) throws IllegalAccessException {
        int all = Array.getLength(array);
        int count = Math.min(Math.min(all, grows && all <= outerLength ? all : length), itemsLeft);
        itemsLeft -= count;
        json.append('[');
        for (int i = 0; i < count; i++) {
            if (array instanceof int[] numbers) {
                json.append(numbers[i]).append(',');
            } else {
                tree(Array.get(array, i), depth + 1, Math.max(innerLength, length / (count + 1)));
            }
        }
        json.append(count < all ? CUT : "");
        close(']');
    }

    private void object(Object value, int depth, int length) throws IllegalAccessException {
        boolean isClass = value instanceof Class;
        Class<?> type = value instanceof Class<?> named ? named : value.getClass();
        // The JDK's classes keep their fields closed, but for a few such as Point.
        if (type.getModule().isNamed() && !type.getName().startsWith("java.awt.")) {
            json.append(UNKNOWN);
            return;
        }
        json.append('{');
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers()) == isClass && isWanted(field.getName(), length)) {
                json.append('"').append(field.getName()).append("\":");
                tree(field.get(value), isClass ? depth : depth + 1, length);
            }
        }
        close('}');
    }

    /** A class's own fields, and the instance fields that it inherits. */
    private List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = readableFields.get(type);
        if (fields == null) {
            fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if ((owner == type || !Modifier.isStatic(field.getModifiers()))
                            && !field.isSynthetic()
                            && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            readableFields.put(type, fields);
        }
        return fields;
    }

    private void close(char bracket) {
        if (json.charAt(json.length() - 1) == ',') {
            json.setLength(json.length() - 1);
        }
        json.append(bracket);
    }
}
