package io.sharkreplay.judge.run;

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
 * it reads, it runs the program on the {@link RunDirectory}'s files and prints the exit code on a line. A case that breaks a
 * limit takes the host with it, and one that breaks the host is run again in a process of its own.
 */
public final class HostRunner implements Runner {
    private static final String READY = "ready";
    private static final String GONE = "gone";
    private static final Duration START_LIMIT = Duration.ofSeconds(20);

    /** A program that breaks its host this often will go on doing so, and gets a process for each case. */
    private static final int MOST_BREAKDOWNS = 3;

    private final RunDirectory directory;
    private final Runner fallback;
    private @Nullable Host host;
    private int breakdowns;

    private static final class Host implements RunDirectory.Running {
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

    public HostRunner(RunDirectory directory) {
        this.directory = directory;
        fallback = new ProcessRunner(directory);
    }

    @Override
    public ProgramRun run(String input, Duration limit) throws IOException {
        if (breakdowns < MOST_BREAKDOWNS) {
            Optional<ProgramRun> hosted = runHosted(input, limit);
            if (hosted.isPresent()) {
                return hosted.get();
            }
            breakdowns++;
            close();
        }
        return fallback.run(input, limit);
    }

    private Optional<ProgramRun> runHosted(String input, Duration limit) throws IOException {
        directory.prepare(input);
        Duration warmUp = Duration.ZERO;
        if (host == null) {
            host = new Host(directory.startHost());
            CaseClock start = new CaseClock(host.process.toHandle(), false);
            if (directory.watch(host, start, START_LIMIT) != ProgramRun.End.EXITED || !host.reply.equals(READY)) {
                return Optional.empty();
            }
            // A JVM goes on compiling itself during its first case. Without this, one stop would cause the next.
            warmUp = start.cpuTime().multipliedBy(2);
        }
        CaseClock clock = new CaseClock(host.process.toHandle(), true);
        if (!host.request()) {
            return Optional.empty();
        }
        ProgramRun.End end = directory.watch(host, clock, limit.plus(warmUp));
        if (end != ProgramRun.End.EXITED) {
            close();
            return Optional.of(directory.collect(end, 0, clock));
        }
        if (!host.reply.matches("-?[0-9]{1,9}")) {
            return Optional.empty();
        }
        directory.endOrphansBut(Set.of(host.process.pid()));
        return Optional.of(directory.collect(end, Integer.parseInt(host.reply), clock));
    }

    @Override
    public void close() {
        if (host != null) {
            directory.end(host.process);
            host.listener.interrupt();
            host = null;
        }
    }
}
