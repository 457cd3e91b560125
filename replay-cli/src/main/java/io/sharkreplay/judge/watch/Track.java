package io.sharkreplay.judge.watch;

import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;

/**
 * A reading at a site that is hit once a step.
 *
 * @param offset the {@linkplain ReferenceRun moment} that the site's first hit shows. It is 0 at the start of a loop, and the
 *     number of phases at its end
 */
record Track(ProbeLog.Site site, Reading reading, int offset) {
    Layer layer() {
        return reading.layer();
    }

    Track at(int otherOffset) {
        return new Track(site, reading, otherOffset);
    }

    /** The moment that a hit shows. Hits count from 0. */
    int moment(int hit, ReferenceRun right) {
        return offset + hit * right.phases();
    }

    /** For a track of the ends of steps: how many hits come before the one that shows the first. */
    int delay() {
        return offset == 0 ? 1 : 0;
    }

    boolean hasVariableOf(Track other) {
        return reading.variables().get(0).equals(other.reading.variables().get(0));
    }

    int attributeCount() {
        return layer() instanceof Pieces pieces ? pieces.attributes().size() : 0;
    }
}
