package io.sharkreplay.judge.search;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.TestCase;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Everything that one program has been seen to do, with the first failure of each kind confirmed in a new process. */
public final class FailureSearch {
    private static final int BATCH = 200;

    /** Past so many trials only failures are kept, so that a long search needs no more memory. */
    private static final int MOST_KEPT = 10_000;

    private final RunnerPool pool;
    private final TimeoutPolicy timeouts;
    private final Map<Scenario, Trial> trials = new LinkedHashMap<>();
    private final Map<TrialResult, Confirmation> failures = new EnumMap<>(TrialResult.class);
    private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    private boolean hasTrace;
    private @Nullable Confirmation firstRun;

    /** What is no failure here, but may well be one on a judge. */
    public enum Doubt {
        /** It printed more than its answer. */
        EXTRA_OUTPUT,
        /** It broke the time limit on some board, but not by enough to be sure. */
        SLOW,
        /** It failed on some board, and then did otherwise on the same one. */
        UNSTEADY
    }

    public FailureSearch(RunnerPool pool) {
        this.pool = pool;
        timeouts = new TimeoutPolicy(pool.timeLimit());
    }

    /** The latest trial of each board, in the order in which the boards were first tried. */
    public Collection<Trial> trials() {
        return Collections.unmodifiableCollection(trials.values());
    }

    public boolean hasTried(TestCase testCase) {
        return trials.containsKey(testCase.scenario());
    }

    public List<Confirmation> failures() {
        return List.copyOf(failures.values());
    }

    /** The first case, as it ran in a process of its own. There must have been one. */
    public Confirmation firstRun() {
        return Objects.requireNonNull(firstRun);
    }

    public Set<TrialResult> kindsOfFailure() {
        return Set.copyOf(failures.keySet());
    }

    public boolean hasFailure() {
        return !failures.isEmpty();
    }

    public Set<Doubt> doubts() {
        return Collections.unmodifiableSet(doubts);
    }

    public boolean hasTrace() {
        return hasTrace;
    }

    /** Runs a case alone in a new process. This result replaces any earlier one. */
    public Confirmation confirm(TestCase testCase) throws IOException {
        Confirmation confirmation = pool.confirm(testCase);
        keep(confirmation.trial());
        return confirmation;
    }

    /** Tries cases in order, until one is enough. It skips those as large as the ones that the program keeps hanging on. */
    public List<Trial> attempt(List<TestCase> testCases, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        return attempt(testCases, timeouts::limitOrSkip, enough, deadline);
    }

    /** Likewise, but skips none, and gives the whole time limit to any but those that are expected to hang. */
    public List<Trial> attemptEvery(
            List<TestCase> testCases, Predicate<TestCase> shouldHang, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        return attempt(
                testCases,
                testCase -> shouldHang.test(testCase) ? timeouts.limitFor(testCase) : pool.timeLimit(),
                enough,
                deadline);
    }

    /** For shrinking: tells on which boards the program fails in the same way. No other failure is followed up. */
    public Shrinker.Test failsLike(Trial failure, Deadline deadline) {
        Predicate<Trial> decisive =
                trial -> trial.failsLike(failure) || trial.result().brokeALimit();
        Function<TestCase, Duration> limits =
                failure.result().brokeALimit() ? timeouts::limitFor : timeouts::limitOrSkip;
        Shrinker.BatchRunner<Trial> batch = boards -> {
            List<Trial> done = pool.runUntil(boards, limits, decisive, deadline);
            done.forEach(this::keep);
            return done;
        };
        return Shrinker.testOf(batch, trial -> trial.failsLike(failure), deadline);
    }

    /** From now on a slow case is stopped early, and is not reported. */
    public void stopWaitingForSlowCases() {
        timeouts.shorten();
    }

    private List<Trial> attempt(
            List<TestCase> testCases, Function<TestCase, Duration> limits, Predicate<Trial> enough, Deadline deadline)
            throws IOException {
        List<Trial> done = new ArrayList<>();
        Predicate<Trial> stop = trial -> isNewKind(trial) || trial.result().brokeALimit() || enough.test(trial);
        boolean goOn = true;
        while (goOn && done.size() < testCases.size() && !deadline.hasPassed()) {
            // The very first case stands alone, and is run both ways: a host must not pass what a judge would fail.
            boolean isFirst = trials.isEmpty();
            int end = Math.min(done.size() + (isFirst ? 1 : BATCH), testCases.size());
            for (Trial trial : pool.runUntil(testCases.subList(done.size(), end), limits, stop, deadline)) {
                Trial believed = isFirst || isNewKind(trial) ? recheck(trial) : trial;
                keep(believed);
                done.add(believed);
                goOn = !enough.test(believed);
            }
        }
        return done;
    }

    private boolean isNewKind(Trial trial) {
        return trial.result() == TrialResult.TIME_LIMIT
                ? !timeouts.isShortened()
                : trial.result().isFailure() && !failures.containsKey(trial.result());
    }

    /** Runs a case again in a new process, and notes what it means if the result is another. */
    private Trial recheck(Trial unconfirmed) throws IOException {
        Confirmation confirmation = pool.confirm(unconfirmed.testCase());
        firstRun = Objects.requireNonNullElse(firstRun, confirmation);
        Trial alone = confirmation.trial();
        if (alone.result().isFailure()) {
            failures.putIfAbsent(alone.result(), confirmation);
        }
        if (alone.result().brokeALimit()) {
            if (unconfirmed.result() == TrialResult.TIME_LIMIT || alone.result() == TrialResult.TIME_LIMIT) {
                timeouts.shorten();
            }
        } else if (unconfirmed.result() == TrialResult.TIME_LIMIT) {
            // Far too quick for a busy machine to explain: it was the host that it hung in.
            if (alone.time().multipliedBy(10).compareTo(pool.timeLimit()) < 0) {
                pool.stopHosting();
            }
        } else if (!alone.endsLike(unconfirmed) && !(recurs(unconfirmed) && pool.stopHosting())) {
            doubts.add(Doubt.UNSTEADY);
        }
        if (!alone.result().brokeALimit() && alone.time().compareTo(pool.timeLimit()) > 0) {
            doubts.add(Doubt.SLOW);
        }
        return alone;
    }

    /** Only a result that comes again under the same runners can be put down to their host. */
    private boolean recurs(Trial trial) throws IOException {
        return pool.runUntil(List.of(trial.testCase()), testCase -> pool.timeLimit(), any -> true, Deadline.NEVER)
                .get(0)
                .endsLike(trial);
    }

    private void keep(Trial trial) {
        timeouts.learnFrom(trial);
        hasTrace |= trial.hasTrace();
        if (trial.hasExtraOutput()) {
            doubts.add(Doubt.EXTRA_OUTPUT);
        }
        int room = trial.result().isFailure() ? 2 * MOST_KEPT : MOST_KEPT;
        if (trial.result() != TrialResult.SKIPPED && trials.size() < room) {
            trials.put(trial.scenario(), trial);
        }
    }
}
