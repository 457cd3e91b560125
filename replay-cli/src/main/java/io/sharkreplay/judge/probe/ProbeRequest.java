package io.sharkreplay.judge.probe;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a probe is to log.
 *
 * @param sites where to log variables; if empty, every site is logged, without variables
 * @param names the variables and fields to log; if empty, all
 * @param mostHits how many hits of each site
 * @param side how many items of a list inside another; an outermost list gets its square
 * @param time when to stop the program, and log where it is
 */
public record ProbeRequest(Set<Integer> sites, Set<String> names, int mostHits, int side, Duration time) {
    static final String FILE = "shark_request.txt";

    /** A line of words each for the sites, the names and the limits. */
    String text() {
        return sites.stream().map(String::valueOf).collect(Collectors.joining(" ")) + "\n"
                + String.join(" ", names) + "\n"
                + mostHits + " " + side * side + " " + side + " " + time.toMillis() + "\n";
    }
}
