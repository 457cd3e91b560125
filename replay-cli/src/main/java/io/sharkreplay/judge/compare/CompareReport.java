package io.sharkreplay.judge.compare;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.replay.Comparison.Verdict;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;

/**
 * The result of comparing two entrants.
 *
 * @param verdict the worst that was seen
 * @param byEvents whether every event was compared, and not only the answers
 * @param cases how many boards were compared, not counting those for shrinking
 * @param differing the positions of those that differ
 * @param equivalent on how many the runs were equivalent, and not identical
 * @param unsteady how many differences were gone when their board was run again
 * @param surveyed how many of the boards {@code situations} was counted on; none if there is an example
 * @param example present exactly if a board differs
 */
public record CompareReport(
        Verdict verdict,
        boolean byEvents,
        int cases,
        BitSet differing,
        int equivalent,
        int unsteady,
        int surveyed,
        Map<Situation, Integer> situations,
        Optional<Counterexample> example) {}
