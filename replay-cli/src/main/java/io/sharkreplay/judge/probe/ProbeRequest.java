package io.sharkreplay.judge.probe;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a probe is to log.
 *
 * @param sites where to log variables; if empty, every site is logged, without variables
 * @param names the variables and fields to log; if empty, all. A record inside a container is always logged whole.
 * @param mostHits how many hits of each site
 * @param side how many items of an array inside another. An outermost array gets twice its square, and a container that
 *     can grow is logged whole, at any depth, if it has no more items than that.
 * @param time the CPU time after which to stop the program, and log where it is
 */
public record ProbeRequest(Set<Integer> sites, Set<String> names, int mostHits, int side, Duration time) {
    static final String FILE = "shark_request.txt";

    /** One variable may log this many times the items of an outermost array, which bounds a graph of objects. */
    private static final int ITEMS_FOR_AN_ITEM = 32;

    /** A line of words each for the sites, the names, the limits, and the span if one is to be recorded. */
    String text(Optional<Recording.Span> span) {
        int outer = 2 * side * side;
        return sites.stream().map(String::valueOf).collect(Collectors.joining(" ")) + "\n"
                + String.join(" ", names) + "\n"
                + mostHits + " " + outer + " " + side + " " + ITEMS_FOR_AN_ITEM * outer + " " + time.toMillis() + "\n"
                + span.map(ProbeRequest::text).orElse("") + "\n";
    }

    private static String text(Recording.Span span) {
        return span.from().site().number() + " " + span.from().hit() + " "
                + span.to().site().number() + " " + span.to().hit() + " "
                + Recording.MOST_STEPS + " " + Recording.DEEPEST_CALL;
    }
}
