package io.sharkreplay.judge.probe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Records a span of a Java program line by line. An instance is one of the program's stack frames, whose locals the JVM
 * would not show to a callee. The limits on {@link SiteLogger}'s code apply.
 */
public final class StepLogger {
    private static final Object[] NO_LOCALS = {};
    private static final SiteLogger LOG = SiteLogger.LOGGER;
    private static final ThreadLocal<List<StepLogger>> STACKS = new ThreadLocal<>();
    private static final int FROM_SITE = LOG.span(0);
    private static final int TO_SITE = LOG.span(2);
    private static final int MOST_STEPS = LOG.span(4);
    private static final int DEEPEST_CALL = LOG.span(5);

    private static int hitsToStart = LOG.span(1);
    private static int hitsToEnd = LOG.span(3);
    private static int steps;

    private final int method;
    private String scope = "";
    private int line;
    private Object[] locals = NO_LOCALS;

    private StepLogger(int method) {
        this.method = method;
    }

    /** Each method calls this first. */
    public static void enter(int method) {
        stack().add(new StepLogger(method));
    }

    /** As {@link SiteLogger#hit}. */
    public static void hit(int site, int line, String scope, int method, Object[] locals)
            throws IOException, IllegalAccessException {
        if (LOG.isReading) {
            return;
        }
        StepLogger frame = frameOf(method);
        frame.line = line;
        frame.scope = scope;
        frame.locals = locals;
        if (site == FROM_SITE && hitsToStart > 0) {
            hitsToStart--;
        }
        logStep(site == TO_SITE && --hitsToEnd == 0);
    }

    /** As {@link SiteLogger#leave}. */
    public static void leave(int method, Object[] locals) throws IOException, IllegalAccessException {
        frameOf(method).locals = locals;
        // The outermost frame stays, to show what its last line did.
        if (stack().size() > 1) {
            stack().remove(stack().size() - 1);
        }
        if (!LOG.isReading) {
            logStep(false);
        }
    }

    private static List<StepLogger> stack() {
        if (STACKS.get() == null) {
            STACKS.set(new ArrayList<>());
        }
        return STACKS.get();
    }

    /** Drops the frames that an exception has ended. */
    private static StepLogger frameOf(int method) {
        List<StepLogger> stack = stack();
        while (stack.size() > 1 && stack.get(stack.size() - 1).method != method) {
            stack.remove(stack.size() - 1);
        }
        return stack.get(stack.size() - 1);
    }

    private static void logStep(boolean isLast) throws IOException, IllegalAccessException {
        List<StepLogger> stack = stack();
        if (hitsToStart > 0 || (stack.size() > DEEPEST_CALL && !isLast)) {
            return;
        }
        Map<String, String> variables = new LinkedHashMap<>();
        for (int depth = 0; depth <= stack.size(); depth++) {
            Map<String, String> own = LOG.variables(depth == 0, depth == 0 ? NO_LOCALS : stack.get(depth - 1).locals);
            for (Map.Entry<String, String> variable : own.entrySet()) {
                variables.put(Integer.toString(depth).concat(":").concat(variable.getKey()), variable.getValue());
            }
        }
        StepLogger top = stack.get(stack.size() - 1);
        StringBuilder head = new StringBuilder("{\"line\":").append(top.line);
        head.append(",\"depth\":").append(stack.size()).append(",\"last\":").append(isLast ? 1 : 0);
        LOG.write(head.append(",\"scope\":\"").append(top.scope).append('"'), variables);
        if (isLast || ++steps > MOST_STEPS) {
            Runtime.getRuntime().halt(0);
        }
    }
}
