package io.sharkreplay.cli.terminal;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar, on a terminal and for long work only. A thread of its own samples the work, which therefore pays
 * nothing per turn; a stale reading does no harm.
 */
public final class Progress {
    private static final int QUIET_MILLIS = 700;
    private static final int REFRESH_MILLIS = 150;
    private static final int MOST_COLUMNS = 79;
    private static final long UNKNOWN = -1;

    private final Terminal terminal;
    private final Gauge gauge;
    private @Nullable ProgressBar bar;
    private boolean over;

    /** How far some work has got: {@code done} of {@code total} units, with a few words. */
    public record State(long done, long total, String note) {
        /** Of work whose length is not known. */
        public static State counting(long done, String note) {
            return new State(done, UNKNOWN, note);
        }
    }

    /** Samples the work, from another thread. */
    public interface Gauge {
        State read();
    }

    /** The work. */
    public interface Work<T> {
        T run() throws IOException;
    }

    public Progress(Terminal terminal, Gauge gauge) {
        this.terminal = terminal;
        this.gauge = gauge;
    }

    /** For work whose share done is known. */
    public static Gauge ofFraction(DoubleSupplier done) {
        return () -> new State((long) (100 * Math.min(Math.max(done.getAsDouble(), 0), 1)), 100, "");
    }

    /** For a run. Without a turn limit its length is not known, and the bar sweeps. */
    public static Gauge of(Timeline run) {
        long limit =
                run.header().turnLimit() < Simulation.MAX_TURNS ? run.header().turnLimit() : UNKNOWN;
        return () -> new State(Math.max(run.world().turn(), 0), limit, Messages.get("cli.turns"));
    }

    public static <T> T during(Terminal terminal, Gauge gauge, Work<T> work) throws IOException {
        return new Progress(terminal, gauge).during(work);
    }

    /** Prints while the work goes on. The bar makes way, and is drawn again below. */
    public synchronized void aside(List<String> lines) {
        if (bar != null && !over) {
            terminal.overwrite(" ".repeat(columns()) + "\r");
        }
        lines.forEach(terminal::println);
        try {
            terminal.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The sampling ends with its executor.
    public <T> T during(Work<T> work) throws IOException {
        if (!terminal.device().progress()) {
            return work.run();
        }
        terminal.flush();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try {
            timer.scheduleWithFixedDelay(this::sample, QUIET_MILLIS, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
            return work.run();
        } finally {
            timer.shutdownNow();
            erase();
        }
    }

    private synchronized void sample() {
        if (over) {
            return;
        }
        State state = gauge.read();
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setStyle(ProgressBarStyle.ASCII)
                    .setInitialMax(state.total())
                    .startsFrom(state.done(), Duration.ofMillis(QUIET_MILLIS))
                    .hideEta()
                    .setUpdateIntervalMillis(REFRESH_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, columns()))
                    .build();
        }
        bar.stepTo(state.done()).setExtraMessage(state.note());
    }

    private synchronized void draw(String line) {
        if (!over) {
            terminal.overwrite(Style.pad(line, columns()));
        }
    }

    private void erase() {
        ProgressBar shown;
        synchronized (this) {
            over = true;
            shown = bar;
        }
        if (shown != null) {
            // Outside the lock: closing waits for the bar's own thread, which draws once more.
            shown.close();
            terminal.overwrite(" ".repeat(columns()) + "\r");
        }
    }

    private int columns() {
        return Math.min(terminal.device().columns() - 1, MOST_COLUMNS);
    }
}
