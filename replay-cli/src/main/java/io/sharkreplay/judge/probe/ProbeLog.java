package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.run.ProgramRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a probe saw of one run. A variable that has not changed since it was last logged is the same object.
 *
 * @param inOrder the hits of all sites, in the order of execution
 * @param hits by site, in the order of their last hits: the variables at each hit
 * @param stoppedAt the line at which the program crashed, or was when its time was up
 * @param finalScopes see {@link #atEnd}; by the site's number
 */
public record ProbeLog(
        ProgramRun run,
        List<Hit> inOrder,
        Map<Site, List<Value>> hits,
        End end,
        OptionalInt stoppedAt,
        Map<Integer, Value> finalScopes) {
    /**
     * A place between two statements.
     *
     * @param number the same in every run of the program
     * @param line the line that is about to run, or the last line of a block that has just ended
     * @param scope the name of its function
     */
    public record Site(int number, int line, String scope) {}

    /** The globals and the function's locals, at one hit of a site. */
    public record Hit(Site site, Value variables) {}

    /** How the run ended. */
    public enum End {
        EXITED,
        CRASHED,

        /** The request's time was up. */
        STOPPED,

        /** The process ended without telling the probe, or was killed. */
        UNSEEN
    }

    public List<Value> at(Site site) {
        return hits.getOrDefault(site, List.of());
    }

    /**
     * What a site that was hit would see as the run ends: the globals then, and the locals of its function, from the
     * live stack frame or else the last return. A local that could not be read is {@link Value#UNKNOWN}.
     */
    public Optional<Value> atEnd(Site site) {
        return Optional.ofNullable(finalScopes.get(site.number()));
    }
}
