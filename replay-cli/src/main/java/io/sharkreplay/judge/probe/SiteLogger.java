package io.sharkreplay.judge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the log of a Java program, from inside its JVM. {@link JavaProbe} copies only this class file and those
 * of {@link StepLogger} and {@link TreeWriter} there, so they use nothing but the JDK and have no nested class. They also avoid lambdas and string
 * concatenation, whose bootstrap would double the time of a short run.
 */
public final class SiteLogger implements Runnable, Thread.UncaughtExceptionHandler {
    /** The scratch copy of the solution. A line of a class beside it would be taken for one of this file. */
    static final String SOURCE = "Main.java";

    private static final String UNCHANGED = "false";
    private static final Object[] NO_LOCALS = {};
    private static final int POLL_MILLIS = 50;
    static final SiteLogger LOGGER = begin();

    private final OutputStream log;
    private final boolean logsVariables;
    private final int mostHits;
    private final int millis;
    private final String[] span;
    private final TreeWriter trees;
    private final Thread timer = new Thread(this);
    private final List<Class<?>> classes = new ArrayList<>();
    private final Map<String, String> lastLogged = new HashMap<>();
    private final Map<Integer, Integer> methodsBySite = new HashMap<>();

    /** By method: its locals when it last returned or called exit, unless it has reached a site since. */
    private final Map<Integer, Object[]> finalLocals = new HashMap<>();

    private int[] hits = new int[0];
    private int crashLine = -1;

    /** Reading a collection of the program's own may reach a site, which then must not be logged. */
    boolean isReading;

    private SiteLogger(String[] request) throws IOException {
        log = new FileOutputStream(System.getenv("SHARK_LOG"));
        logsVariables = !request[0].isEmpty();
        String[] limits = request[2].split(" ", -1);
        mostHits = Integer.parseInt(limits[0]);
        trees = new TreeWriter(
                request[1].isEmpty() ? List.of() : List.of(request[1].split(" ", -1)),
                Integer.parseInt(limits[1]),
                Integer.parseInt(limits[2]),
                Integer.parseInt(limits[3]));
        millis = Integer.parseInt(limits[4]);
        span = request[3].split(" ", -1);
    }

    private static SiteLogger begin() {
        try (InputStream request = new FileInputStream(ProbeRequest.FILE)) {
            SiteLogger logger = new SiteLogger(new String(request.readAllBytes(), UTF_8).split("\n", -1));
            Thread.setDefaultUncaughtExceptionHandler(logger);
            Runtime.getRuntime().addShutdownHook(new Thread(logger));
            logger.timer.setDaemon(true);
            logger.timer.start();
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
    public static void hit(int site, int line, String scope, int method, Object[] locals)
            throws IOException, IllegalAccessException {
        LOGGER.logHit(site, line, scope, method, locals);
    }

    /** A method with a requested site calls this before it returns or exits. */
    public static void leave(int method, Object[] locals) {
        synchronized (LOGGER) {
            LOGGER.finalLocals.put(method, locals);
        }
    }

    /** The work of the timer, and of the shutdown hook. */
    @Override
    public void run() {
        try {
            if (Thread.currentThread().equals(timer)) {
                stopWhenLate();
            } else {
                logEnd(crashLine < 0 ? "exited" : "crashed", crashLine);
            }
        } catch (IOException | IllegalAccessException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        crashLine = ownLine(failure.getStackTrace());
    }

    private void stopWhenLate() throws IOException, IllegalAccessException, InterruptedException {
        Thread.sleep(millis);
        Duration limit = Duration.ofMillis(millis);
        while (ProcessHandle.current().info().totalCpuDuration().orElse(limit).compareTo(limit) < 0) {
            Thread.sleep(POLL_MILLIS);
        }
        int line = 0;
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            line = Math.max(line, ownLine(frames));
        }
        logEnd("stopped", line);
        Runtime.getRuntime().halt(1);
    }

    /** 0 if no frame is in the solution. */
    private static int ownLine(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null && SOURCE.equals(frame.getFileName())) {
                return Math.max(frame.getLineNumber(), 0);
            }
        }
        return 0;
    }

    private synchronized void logHit(int site, int line, String scope, int method, Object[] locals)
            throws IOException, IllegalAccessException {
        if (site >= hits.length) {
            hits = Arrays.copyOf(hits, 2 * site + 1);
        }
        if (logsVariables && !isReading) {
            methodsBySite.put(site, method);
            finalLocals.remove(method);
        }
        if (hits[site] < mostHits && !isReading) {
            hits[site]++;
            StringBuilder head = new StringBuilder("{\"site\":").append(site);
            write(
                    head.append(",\"line\":")
                            .append(line)
                            .append(",\"scope\":\"")
                            .append(scope)
                            .append('"'),
                    variables(true, locals));
        }
    }

    private synchronized void logEnd(String how, int line) throws IOException, IllegalAccessException {
        StringBuilder end = new StringBuilder("{\"end\":\"").append(how);
        log.write(
                end.append("\",\"line\":").append(line).append("}\n").toString().getBytes(UTF_8));
        for (Map.Entry<Integer, Integer> site : methodsBySite.entrySet()) {
            write(
                    new StringBuilder("{\"atEnd\":").append(site.getKey()),
                    variables(true, finalLocals.getOrDefault(site.getValue(), NO_LOCALS)));
        }
    }

    /** One of the numbers that describe the span to record. */
    int span(int index) {
        return Integer.parseInt(span[index]);
    }

    synchronized void write(StringBuilder record, Map<String, String> variables) throws IOException {
        record.append(",\"variables\":{");
        String separator = "\"";
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            String json = variable.getValue();
            record.append(separator).append(variable.getKey()).append("\":");
            record.append(json.equals(lastLogged.put(variable.getKey(), json)) ? UNCHANGED : json);
            separator = ",\"";
        }
        log.write(record.append("}}\n").toString().getBytes(UTF_8));
    }

    synchronized Map<String, String> variables(boolean withStatics, Object[] locals) throws IllegalAccessException {
        Map<String, String> variables = new LinkedHashMap<>();
        if (logsVariables) {
            isReading = true;
            try {
                if (withStatics) {
                    trees.putStatics(classes.get(0), variables);
                }
                for (int i = 1; withStatics && i < classes.size(); i++) {
                    trees.put(classes.get(i).getSimpleName(), classes.get(i), variables);
                }
                for (int i = 0; i < locals.length; i += 2) {
                    trees.put((String) locals[i], locals[i + 1], variables);
                }
            } finally {
                isReading = false;
            }
        }
        return variables;
    }
}
