package io.sharkreplay.guard;

import io.sharkreplay.guard.Twin.Dump;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where a mutant leaves the correct program on one board, by what their twins printed. */
record Truth(List<Dump> right, List<Dump> wrong) {
    /**
     * Whether a report's turn and rules are true. The turn must lie between the first difference in any state and the
     * first in the main layer. Where the twin tells phases apart, one of the rules must be the first wrong phase.
     */
    boolean allows(OptionalInt turn, List<String> rules) {
        int first = firstWhere(i -> !right.get(i).equals(wrong.get(i)));
        int firstSeen = firstWhere(i -> endsTurn(i)
                && !(right.get(i).seen().equals(wrong.get(i).seen())
                        && right.get(i).turn() == wrong.get(i).turn()));
        boolean isAllSeenRight = firstSeen == common() && right.size() == wrong.size();
        if (rules.equals(List.of("answer"))) {
            return isAllSeenRight;
        }
        if (first == common() && right.size() == wrong.size()) {
            return rules.contains("answer")
                    && turn.stream().allMatch(claimed -> claimed == latestTurn(Math.max(0, common() - 1)));
        }
        // A run that stops within a turn has begun that turn, so the first one that it lacks is the next.
        boolean endsMidTurn =
                rules.equals(List.of("end")) && first == wrong.size() && first > 0 && !endsTurn(first - 1);
        int latest = isAllSeenRight ? Integer.MAX_VALUE : latestTurn(firstSeen) + (endsMidTurn ? 1 : 0);
        return turn.stream().allMatch(claimed -> earliestTurn(first) <= claimed && claimed <= latest)
                && (rules.isEmpty() || namesPhase(first, rules));
    }

    private boolean namesPhase(int first, List<String> rules) {
        if (first == common() && rules.contains("end")) {
            return true;
        }
        List<String> phases = (first < right.size() ? right : wrong).get(first).phases();
        return phases.isEmpty() || !Collections.disjoint(phases, rules);
    }

    /** A wrong start shows in the first dump. A run that ends too soon or too late may be blamed on its last turn. */
    private int earliestTurn(int dump) {
        if (dump == 0) {
            return 0;
        }
        int before = right.get(dump - 1).turn();
        return dump < common() && endsTurn(dump - 1) ? before + 1 : before;
    }

    /** In Baby Shark the two meals may come at different seconds. */
    private int latestTurn(int dump) {
        return Math.max(
                dump < right.size() ? right.get(dump).turn() : 0,
                dump < wrong.size() ? wrong.get(dump).turn() : 0);
    }

    private boolean endsTurn(int dump) {
        return dump + 1 == right.size()
                || right.get(dump + 1).turn() != right.get(dump).turn();
    }

    private int firstWhere(IntPredicate differs) {
        return IntStream.range(0, common()).filter(differs).findFirst().orElse(common());
    }

    private int common() {
        return Math.min(right.size(), wrong.size());
    }

    @Override
    public String toString() {
        int first = firstWhere(i -> !right.get(i).equals(wrong.get(i)));
        return first == common()
                ? "the twins agree, and print %d and %d states".formatted(right.size(), wrong.size())
                : "the twins part in turn %d %s"
                        .formatted(right.get(first).turn(), right.get(first).phases());
    }
}
