package sharkhost;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Runs a solution once for each byte on standard input, in this one warm JVM. Each case has a class loader of its own,
 * so static fields start afresh. It is compiled together with the solution. See HostRunner.
 */
public final class Host extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final long PATIENCE_AFTER_EXIT_MILLIS = 500;

    private static volatile Integer exitCode;
    private static volatile boolean mainFailed;
    private static volatile PrintStream out;
    private static volatile PrintStream err;

    /** Unwinds the thread that called System.exit. */
    private static final class Exit extends Error {}

    private Host() {
        super(getPlatformClassLoader());
    }

    /** Stands in for System.exit. Nothing that is printed afterwards, as by a finally block, gets out. */
    public static synchronized void exit(int code) {
        if (exitCode == null) {
            exitCode = code;
            out.close();
            err.close();
        }
        throw new Exit();
    }

    public static void main(String[] args) throws Exception {
        ProcessHandle.current().parent().ifPresent(judge -> judge.onExit().thenRun(Host::halt));
        InputStream requests = System.in;
        PrintStream replies = System.out;
        String solution = readJar();
        replies.println("ready");
        while (requests.read() >= 0) {
            replies.println(play(solution));
        }
        halt();
    }

    private static String readJar() throws IOException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : jar.stream().toList()) {
                CLASSES.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
            }
            return jar.getManifest().getMainAttributes().getValue("Solution-Class");
        }
    }

    private static int play(String solution) throws IOException, InterruptedException {
        exitCode = null;
        mainFailed = false;
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of("standard-input"))));
        System.setOut(out = open("../stdout"));
        System.setErr(err = open("../stderr"));
        new Thread(() -> callMain(solution), "main").start();
        awaitOtherThreads();
        out.close();
        err.close();
        return exitCode != null ? exitCode : mainFailed ? 1 : 0;
    }

    private static PrintStream open(String file) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file, true)), false, StandardCharsets.UTF_8);
    }

    private static void callMain(String solution) {
        try {
            Method main = new Host().loadClass(solution).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            mainFailed = true;
            (thrown instanceof Error ? thrown : thrown.getCause()).printStackTrace();
        } catch (ReflectiveOperationException | RuntimeException | Error unusualMain) {
            halt();
        }
    }

    /** A JVM ends when its last thread does, and solutions do start one for its larger stack. */
    private static void awaitOtherThreads() throws InterruptedException {
        for (Thread thread = otherThread(); thread != null; thread = otherThread()) {
            boolean hasExited = exitCode != null;
            thread.join(PATIENCE_AFTER_EXIT_MILLIS);
            if (hasExited && thread.isAlive()) {
                halt();
            }
        }
    }

    private static Thread otherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    /** The judge then runs the case in a process of its own. */
    private static void halt() {
        Runtime.getRuntime().halt(1);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Host.class.getName())) {
            return Host.class;
        }
        byte[] bytes = CLASSES.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
