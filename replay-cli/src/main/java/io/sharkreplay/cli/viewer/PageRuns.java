package io.sharkreplay.cli.viewer;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Recorder;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.UnsupportedReplayException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The open replays of a page, all of one board. A live run is kept in a temporary file until this is closed. */
public final class PageRuns implements Closeable {
    private final List<PageRun> runs = new ArrayList<>();
    private final List<String> origins = new ArrayList<>();
    private final List<Path> temporary = new ArrayList<>();

    /** Tells a replay from a board by its content. A file that is named as a replay is refused as one if it is not. */
    public static boolean isReplay(Path file) throws IOException {
        if (file.toString().endsWith(".replay")) {
            return true;
        }
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return false;
        }
        try {
            Replay.open(file).close();
            return true;
        } catch (UnsupportedReplayException otherContent) {
            return false;
        }
    }

    /** Adds a replay that has no damage anywhere. */
    public Replay open(Path file) throws IOException {
        return add(file.toString(), file, false);
    }

    /** Plays a run to its end, and adds it. {@code origin} is the path or the name of its board. */
    public Replay record(String origin, Timeline run) throws IOException {
        return record(origin, run, Simulation.MAX_TURNS);
    }

    /**
     * Plays a run no further than a page of this range could show it, and adds it.
     *
     * @param isCompared whether there is another run. Then even a range that is too wide is played, to find the difference
     */
    public Replay record(String origin, Timeline run, PageRange range, boolean isCompared) throws IOException {
        int turns = range.isTooWide() && !isCompared ? PageLimits.OFFERED_TURNS : PageLimits.MOST_TURNS;
        return record(origin, run, Math.min(range.to(), range.from() + turns));
    }

    private Replay record(String origin, Timeline run, int lastNeeded) throws IOException {
        Path file = Files.createTempFile("shark-", ".replay");
        temporary.add(file);
        // For Ctrl-C during a long run.
        file.toFile().deleteOnExit();
        boolean more = true;
        try (Recorder recorder = Recorder.start(run, file, Recorder.IfExists.REPLACE)) {
            // Only the attempt at one more turn tells whether the run has ended.
            while (more && run.world().turn() <= lastNeeded) {
                more = recorder.advance();
            }
        }
        return add(origin, file, more);
    }

    /** In the order in which they were added. */
    List<PageRun> list() {
        return List.copyOf(runs);
    }

    /** What all of them are runs of. */
    public Scenario scenario() {
        return runs.get(0).replay().header().scenario();
    }

    @Override
    public void close() throws IOException {
        for (PageRun run : runs) {
            run.replay().close();
        }
        for (Path file : temporary) {
            Files.deleteIfExists(file);
        }
    }

    private Replay add(String origin, Path file, boolean isUnfinished) throws IOException {
        Replay replay = Replay.open(file);
        runs.add(new PageRun(new File(origin).getName(), replay, isUnfinished));
        origins.add(origin);
        replay.check();
        if (!replay.header().scenario().equals(scenario())) {
            throw new IllegalArgumentException(Messages.get("cli.differentBoards", origins.get(0), origin));
        }
        return replay;
    }
}
