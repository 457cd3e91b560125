package io.sharkreplay.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.options.Window;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Fills a command from a valid command line of the simplest form. Setting picocli up takes longer than the JVM's own start, so it is kept
 * for help, for errors and for every form that this does not know, such as {@code --seed=1}.
 *
 * <p>Reading the commands' annotations would be slow too. What is needed of them is in arguments.txt, which a test writes. A
 * line there is a command, an argument, and the field that takes it. An argument is an option's name, {@code <0>} for a
 * parameter that is required, or {@code [0]} for one that is not.
 */
final class PlainArguments {
    /** Loaded through the module, because {@code Class.getResourceAsStream} searches the JDK's image first. */
    private static final String TABLE = "io/sharkreplay/cli/command/arguments.txt";

    private final Subcommand command;
    private final Map<String, String> fields;
    private final Set<String> filled = new HashSet<>();
    private int position;

    private PlainArguments(Subcommand command, Map<String, String> fields) {
        this.command = command;
        this.fields = fields;
    }

    /** The first word is the command's name. Returns false if picocli must parse the line; discard the command then. */
    static boolean fill(Subcommand command, String... words) throws IOException, ReflectiveOperationException {
        try {
            return new PlainArguments(command, fieldsOf(words[0])).take(words);
        } catch (IllegalArgumentException badValue) {
            return false;
        }
    }

    private static Map<String, String> fieldsOf(String name) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (InputStream in =
                Objects.requireNonNull(PlainArguments.class.getModule().getResourceAsStream(TABLE))) {
            for (var words = new StringTokenizer(new String(in.readAllBytes(), UTF_8)); words.hasMoreTokens(); ) {
                boolean isOwn = words.nextToken().equals(name);
                String argument = words.nextToken();
                String field = words.nextToken();
                if (isOwn) {
                    fields.put(argument, field);
                }
            }
        }
        return fields;
    }

    private boolean take(String... words) throws ReflectiveOperationException {
        for (int at = 1; at < words.length; at++) {
            boolean isOption = isOption(words[at]);
            String path = isOption
                    ? fields.get(words[at])
                    : fields.getOrDefault("<" + position + ">", fields.get("[" + position + "]"));
            if (path == null) {
                return false;
            }
            int dot = path.indexOf('.');
            Object owner =
                    dot < 0 ? command : field(command, path.substring(0, dot)).get(command);
            Field field = field(owner, path.substring(dot + 1));
            if (field.getType() == List.class) {
                List<Object> files = new ArrayList<>(filled.add(path) ? List.of() : (List<?>) field.get(owner));
                files.add(Path.of(words[at]));
                field.set(owner, files);
            } else if (!filled.add(path)) {
                return false;
            } else if (field.getType() == boolean.class) {
                field.set(owner, true);
            } else if (isOption && (++at == words.length || isOption(words[at]))) {
                return false;
            } else {
                field.set(owner, value(field.getType(), words[at]));
                position += isOption ? 0 : 1;
            }
        }
        for (Map.Entry<String, String> entry : fields.entrySet()) {
            if (entry.getKey().startsWith("<") && !filled.contains(entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOption(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(name);
    }

    private static Object value(Class<?> type, String word) {
        if (type == String.class) {
            return word;
        } else if (type == Path.class) {
            return Path.of(word);
        } else if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == Long.class) {
            return Long.valueOf(word);
        } else if (type == Duration.class) {
            return Converters.duration(word);
        } else if (type == Window.class) {
            return Converters.window(word);
        }
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (constant.toString().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(word);
    }
}
