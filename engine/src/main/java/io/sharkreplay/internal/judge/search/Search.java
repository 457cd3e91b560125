package io.sharkreplay.internal.judge.search;

import io.sharkreplay.game.Scenario;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Everything that one program has been seen to do, with the first failure of each kind confirmed in a new process. */
public final class Search {
    private static final int BATCH = 200;

    /** Past so many trials only failures are kept, so that a long search needs no more memory. */
    private static final int MOST_KEPT = 10_000;

    private final Bench bench;
    private final Patience patience;
    private final Map<Scenario, Trial> trials = new LinkedHashMap<>();
    private final Map<Verdict, Confirmation> failures = new EnumMap<>(Verdict.class);
    private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    private boolean hasTrace;

    /** What is no failure here, but may well be one on a judge. */
    public enum Doubt {
        /** It printed more than its answer. */
        EXTRA_OUTPUT,
        /** It broke the time limit on some board, but not by enough to be sure. */
        SLOW,
        /** It failed on some board, and then did otherwise on the same one. */
        UNSTEADY
    }

    public Search(Bench bench) {
        this.bench = bench;
        patience = new Patience(bench.timeLimit());
    }

    /** The latest trial of each board, in the order in which the boards were first tried. */
    public Collection<Trial> trials() {
        return Collections.unmodifiableCollection(trials.values());
    }

    public boolean hasTried(Exercise exercise) {
        return trials.containsKey(exercise.scenario());
    }

    public List<Confirmation> failures() {
        return List.copyOf(failures.values());
    }

    public Set<Verdict> kindsOfFailure() {
        return Set.copyOf(failures.keySet());
    }

    public Set<Doubt> doubts() {
        return Collections.unmodifiableSet(doubts);
    }

    public boolean hasTrace() {
        return hasTrace;
    }

    /** Runs a case alone in a new process. That is the last word on it. */
    public Confirmation confirm(Exercise exercise) throws IOException {
        Confirmation confirmation = bench.confirm(exercise);
        keep(confirmation.trial());
        return confirmation;
    }

    /** Tries exercises in order, until one is enough. Those that the program would only run away on are skipped. */
    public List<Trial> attempt(List<Exercise> exercises, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        return attempt(exercises, patience::limitOrSkip, enough, deadline);
    }

    /** Likewise, but skips none, and gives the whole time limit to any but those that are expected to hang. */
    public List<Trial> insist(
            List<Exercise> exercises, Predicate<Exercise> shouldHang, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        return attempt(
                exercises,
                exercise -> shouldHang.test(exercise) ? patience.limitFor(exercise) : bench.timeLimit(),
                enough,
                deadline);
    }

    /** The position of the first exercise on which the program fails like that, or -1. No other failure is followed up. */
    public int firstFailingLike(Trial failure, List<Exercise> exercises, Deadline deadline) throws IOException {
        Predicate<Trial> decisive =
                trial -> trial.failsLike(failure) || trial.verdict().isRunaway();
        Function<Exercise, Duration> limits =
                failure.verdict().isRunaway() ? patience::limitFor : patience::limitOrSkip;
        for (int done = 0; done < exercises.size() && !deadline.hasPassed(); ) {
            for (Trial trial : bench.runUntil(exercises.subList(done, exercises.size()), limits, decisive, deadline)) {
                keep(trial);
                if (trial.failsLike(failure)) {
                    return done;
                }
                done++;
            }
        }
        return -1;
    }

    private List<Trial> attempt(
            List<Exercise> exercises, Function<Exercise, Duration> limits, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        List<Trial> settled = new ArrayList<>();
        Predicate<Trial> stop = trial -> isNews(trial) || trial.verdict().isRunaway() || enough.test(trial);
        boolean goOn = true;
        while (goOn && settled.size() < exercises.size() && !deadline.hasPassed()) {
            // The very first case stands alone, and is run both ways: a host must not pass what a judge would fail.
            boolean isFirst = trials.isEmpty();
            int end = Math.min(settled.size() + (isFirst ? 1 : BATCH), exercises.size());
            for (Trial trial : bench.runUntil(exercises.subList(settled.size(), end), limits, stop, deadline)) {
                Trial believed = isFirst || isNews(trial) ? settle(trial) : trial;
                keep(believed);
                settled.add(believed);
                goOn = !enough.test(believed);
            }
        }
        return settled;
    }

    private boolean isNews(Trial trial) {
        return trial.verdict() == Verdict.TIME_LIMIT
                ? !patience.isKnownToHang()
                : trial.verdict().isFailure() && !failures.containsKey(trial.verdict());
    }

    private Trial settle(Trial suspect) throws IOException {
        Confirmation confirmation = bench.confirm(suspect.exercise());
        Trial alone = confirmation.trial();
        if (alone.verdict().isFailure()) {
            failures.putIfAbsent(alone.verdict(), confirmation);
        }
        if (alone.verdict().isRunaway()) {
            if (suspect.verdict() == Verdict.TIME_LIMIT || alone.verdict() == Verdict.TIME_LIMIT) {
                patience.noteConfirmedHang();
            }
        } else if (suspect.verdict() == Verdict.TIME_LIMIT) {
            // Far too quick for a busy machine to explain: it was the host that it hung in.
            if (alone.time().multipliedBy(10).compareTo(bench.timeLimit()) < 0) {
                bench.stopHosting();
            }
        } else if ((alone.verdict() != suspect.verdict() || !alone.got().equals(suspect.got()))
                && !bench.stopHosting()) {
            doubts.add(Doubt.UNSTEADY);
        }
        if (!alone.verdict().isRunaway() && alone.time().compareTo(bench.timeLimit()) > 0) {
            doubts.add(Doubt.SLOW);
        }
        return alone;
    }

    private void keep(Trial trial) {
        patience.learnFrom(trial);
        hasTrace |= trial.hasTrace();
        if (trial.hasExtraOutput()) {
            doubts.add(Doubt.EXTRA_OUTPUT);
        }
        int room = trial.verdict().isFailure() ? 2 * MOST_KEPT : MOST_KEPT;
        if (trial.verdict() != Verdict.SKIPPED && trials.size() < room) {
            trials.put(trial.scenario(), trial);
        }
    }
}
