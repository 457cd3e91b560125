package io.sharkreplay.internal.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs case after case in one warm interpreter or JVM, the host. The host prints {@code ready}. Then, for each byte that
 * it reads, it runs the program on the {@link Desk}'s files and prints the exit code on a line. A case that breaks a
 * limit takes the host with it, and one that breaks the host is run again in a process of its own.
 */
final class HostRunner implements Runner {
    private static final String READY = "ready";
    private static final String GONE = "gone";
    private static final Duration START_LIMIT = Duration.ofSeconds(20);

    /** A program that breaks its host this often does so by habit. */
    private static final int MOST_BREAKDOWNS = 3;

    private final Desk desk;
    private final Runner fallback;
    private @Nullable Host host;
    private int breakdowns;

    private static final class Host implements Desk.Running {
        final Process process;
        final BlockingQueue<String> replies = new LinkedBlockingQueue<>(1);
        final Thread listener = new Thread(this::listen, "host-listener");
        String reply = GONE;

        Host(Process process) {
            this.process = process;
            listener.setDaemon(true);
            listener.start();
        }

        boolean request() {
            try {
                process.getOutputStream().write('\n');
                process.getOutputStream().flush();
                return true;
            } catch (IOException dead) {
                return false;
            }
        }

        @Override
        public boolean endsWithin(long millis) throws InterruptedException {
            String next = replies.poll(millis, TimeUnit.MILLISECONDS);
            reply = next == null ? GONE : next;
            return next != null || !process.isAlive();
        }

        private void listen() {
            try (BufferedReader lines = process.inputReader(UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    replies.put(line);
                }
            } catch (IOException | InterruptedException ended) {
                // The runner notices that the process is dead.
            }
        }
    }

    HostRunner(Desk desk) {
        this.desk = desk;
        fallback = new ProcessRunner(desk);
    }

    @Override
    public Run run(String input, Duration limit) throws IOException {
        if (breakdowns < MOST_BREAKDOWNS) {
            Optional<Run> hosted = runHosted(input, limit);
            if (hosted.isPresent()) {
                return hosted.get();
            }
            breakdowns++;
            close();
        }
        return fallback.run(input, limit);
    }

    private Optional<Run> runHosted(String input, Duration limit) throws IOException {
        desk.prepare(input);
        if (host == null) {
            host = new Host(desk.startHost());
            if (desk.watch(host, START_LIMIT) != Run.End.EXITED || !host.reply.equals(READY)) {
                return Optional.empty();
            }
        }
        long start = System.nanoTime();
        if (!host.request()) {
            return Optional.empty();
        }
        Run.End end = desk.watch(host, limit);
        if (end != Run.End.EXITED) {
            close();
            return Optional.of(desk.collect(end, 0, start));
        }
        if (!host.reply.matches("-?[0-9]{1,9}")) {
            return Optional.empty();
        }
        desk.endStraysBut(Set.of(host.process.pid()));
        return Optional.of(desk.collect(end, Integer.parseInt(host.reply), start));
    }

    @Override
    public void close() {
        if (host != null) {
            desk.end(host.process);
            host.listener.interrupt();
            host = null;
        }
    }
}
