package io.sharkreplay.cli.text;

import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;

/**
 * A progress bar, on a terminal and for long work only. A thread of its own samples the work, which therefore pays
 * nothing per turn; a stale reading does no harm.
 */
public final class Progress {
    private static final long QUIET_MILLIS = 700;
    private static final long REFRESH_MILLIS = 150;
    private static final int BAR_WIDTH = 30;

    private final Terminal terminal;
    private final Gauge gauge;
    private int ticks;
    private int shownWidth;
    private boolean over;

    /** Draws the state of some work. */
    public interface Gauge {
        String draw(int tick);
    }

    /** The work. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private Progress(Terminal terminal, Gauge gauge) {
        this.terminal = terminal;
        this.gauge = gauge;
    }

    /** For work whose share done is known. */
    public static Gauge ofFraction(DoubleSupplier done) {
        return tick -> {
            double fraction = Math.min(Math.max(done.getAsDouble(), 0), 1);
            return bar(0, (int) (fraction * BAR_WIDTH)) + " " + (int) (fraction * 100) + "%";
        };
    }

    /** For a run. Without a turn limit its length is not known, and the bar sweeps. */
    public static Gauge of(Timeline run) {
        return tick -> {
            int turn = Math.max(run.world().turn(), 0);
            int limit = run.header().turnLimit();
            String bar = limit < Simulation.MAX_TURNS
                    ? ofFraction(() -> turn / (limit + 1.0)).draw(tick)
                    : bar(tick % (BAR_WIDTH - 2), 3);
            return bar + " " + Messages.get("cli.turn", turn);
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The drawing ends with its executor.
    public static <T> T during(Terminal terminal, Gauge gauge, Work<T> work) throws IOException {
        if (!terminal.device().progress()) {
            return work.run();
        }
        terminal.flush();
        Progress progress = new Progress(terminal, gauge);
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try {
            timer.scheduleWithFixedDelay(progress::draw, QUIET_MILLIS, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
            return work.run();
        } finally {
            timer.shutdownNow();
            progress.erase();
        }
    }

    private static String bar(int from, int length) {
        return "[" + ".".repeat(from) + "#".repeat(length) + ".".repeat(BAR_WIDTH - from - length) + "]";
    }

    private synchronized void draw() {
        if (!over) {
            String line = Style.pad(gauge.draw(ticks++), shownWidth);
            shownWidth = Style.width(line);
            terminal.overwrite(line);
        }
    }

    private synchronized void erase() {
        over = true;
        if (shownWidth > 0) {
            terminal.overwrite(" ".repeat(shownWidth) + "\r");
        }
    }
}
