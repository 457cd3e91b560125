package io.sharkreplay.judge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the log of a Java program, from inside its JVM. {@link JavaProbe} copies this one class file there, so it uses
 * nothing but the JDK, and has no nested class.
 */
public final class SiteLogger extends Thread implements Thread.UncaughtExceptionHandler {
    /** The scratch copy of the solution. A line of a class beside it would be taken for one of this file. */
    static final String SOURCE = "Main.java";

    private static final int DEEPEST = 7;
    private static final int LONGEST_TEXT = 24;
    private static final SiteLogger LOGGER = begin();

    private final OutputStream log;
    private final boolean logsVariables;
    private final List<String> names;
    private final int mostHits;
    private final int outerLength;
    private final int innerLength;
    private final int millis;
    private final List<Class<?>> classes = new ArrayList<>();
    private final StringBuilder json = new StringBuilder();
    private int[] hits = new int[0];

    private SiteLogger(List<String> request) throws IOException {
        log = new FileOutputStream(System.getenv("SHARK_LOG"));
        logsVariables = !request.get(0).isEmpty();
        names = request.get(1).isEmpty() ? List.of() : List.of(request.get(1).split(" ", -1));
        String[] limits = request.get(2).split(" ", -1);
        mostHits = Integer.parseInt(limits[0]);
        outerLength = Integer.parseInt(limits[1]);
        innerLength = Integer.parseInt(limits[2]);
        millis = Integer.parseInt(limits[3]);
    }

    private static SiteLogger begin() {
        try {
            SiteLogger logger = new SiteLogger(Files.readAllLines(Path.of(ProbeRequest.FILE)));
            setDefaultUncaughtExceptionHandler(logger);
            logger.setDaemon(true);
            logger.start();
            return logger;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each class of the program calls this as it is initialised, the main class first. */
    public static void register(Class<?> type) {
        LOGGER.classes.add(type);
    }

    /** Each site calls this, with the name and the value of each local in turn. */
    public static void hit(int site, int line, String scope, Object[] locals)
            throws IOException, IllegalAccessException {
        LOGGER.log(site, line, scope, locals);
    }

    /** Stops the program when its time is up. */
    @Override
    public void run() {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            return;
        }
        getAllStackTraces().values().forEach(this::logStop);
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        logStop(failure.getStackTrace());
    }

    private void logStop(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null && SOURCE.equals(frame.getFileName())) {
                try {
                    log.write(("{\"stoppedAt\":" + frame.getLineNumber() + "}\n").getBytes(UTF_8));
                    return;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }

    private void log(int site, int line, String scope, Object[] locals) throws IOException, IllegalAccessException {
        if (site >= hits.length) {
            hits = Arrays.copyOf(hits, 2 * site + 1);
        }
        // While a record is being written, a hit comes from a collection of the program's own that is being read.
        if (hits[site] >= mostHits || !json.isEmpty()) {
            return;
        }
        hits[site]++;
        json.append("{\"site\":" + site + ",\"line\":" + line + ",\"scope\":\"" + scope + "\",\"variables\":{");
        if (logsVariables) {
            variables(locals);
        }
        close('}').append("}\n");
        log.write(json.toString().getBytes(UTF_8));
        json.setLength(0);
    }

    private void variables(Object[] locals) throws IllegalAccessException {
        fields(classes.get(0), null, 0, outerLength);
        for (Class<?> other : classes.subList(1, classes.size())) {
            json.append('"').append(other.getSimpleName()).append("\":{");
            fields(other, null, 0, outerLength);
            close('}').append(',');
        }
        for (int i = 0; i < locals.length; i += 2) {
            field((String) locals[i], locals[i + 1], 0, outerLength);
        }
    }

    /** The static fields if there is no instance, and else the others. */
    private void fields(Class<?> type, @Nullable Object instance, int depth, int length) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (instance == null)
                    && !field.isSynthetic()
                    && field.trySetAccessible()) {
                field(field.getName(), field.get(instance), depth, length);
            }
        }
    }

    private void field(String name, @Nullable Object value, int depth, int length) throws IllegalAccessException {
        if (names.isEmpty() || names.contains(name)) {
            json.append('"').append(name).append("\":");
            tree(value, depth, length);
        }
    }

    /** Appends a value and a comma. */
    private void tree(@Nullable Object value, int depth, int length) throws IllegalAccessException {
        if (value == null || depth > DEEPEST) {
            json.append("null");
        } else if (value instanceof Number number) {
            json.append(number.longValue());
        } else if (value instanceof Boolean flag) {
            json.append(flag ? 1 : 0);
        } else if (value instanceof String text) {
            json.append(text.length() <= LONGEST_TEXT ? '"' + text.replaceAll("[^\\w-]", " ") + '"' : "null");
        } else if (value instanceof Map<?, ?> map) {
            json.append("{\"@\":");
            tree(map.entrySet().toArray(), depth - 1, outerLength);
            close('}');
        } else if (value instanceof Map.Entry<?, ?> entry) {
            items(new Object[] {entry.getKey(), entry.getValue()}, depth, length);
        } else if (value instanceof Collection<?> collection) {
            items(collection.toArray(), depth, length);
        } else if (value.getClass().isArray()) {
            items(value, depth, length);
        } else {
            json.append('{');
            for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
                fields(type, value, depth + 1, length);
            }
            close('}');
        }
        json.append(',');
    }

    private void items(Object array, int depth, int length) throws IllegalAccessException {
        json.append('[');
        for (int i = 0; i < Math.min(Array.getLength(array), length); i++) {
            tree(Array.get(array, i), depth + 1, innerLength);
        }
        close(']');
    }

    private StringBuilder close(char bracket) {
        if (json.charAt(json.length() - 1) == ',') {
            json.setLength(json.length() - 1);
        }
        return json.append(bracket);
    }
}
