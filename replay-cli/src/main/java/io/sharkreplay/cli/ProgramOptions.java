package io.sharkreplay.cli;

import io.sharkreplay.internal.exam.TraceHabits;
import io.sharkreplay.internal.judge.run.Solution;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a user's program is run, and how its trace is read. */
final class ProgramOptions {
    private static final Duration LONGEST_LIMIT = Duration.ofHours(1);

    /** The values of {@code --trace-pair}: which of a smell's two numbers comes first. */
    enum Pair {
        OWNER,
        TURNS
    }

    @Option(names = "--command", paramLabel = "TEXT", order = 100)
    @Nullable
    String command;

    @Option(names = "--time-limit", paramLabel = "TIME", order = 101)
    @Nullable
    Duration timeLimit;

    @Option(names = "--trace-base", paramLabel = "0|1", order = 102)
    @Nullable
    Integer base;

    @Option(names = "--trace-start", paramLabel = "0|1", order = 103)
    @Nullable
    Integer firstTurn;

    @Option(names = "--trace-pair", paramLabel = "owner|turns", order = 104)
    @Nullable
    Pair pair;

    static Duration checked(String option, Duration time) {
        if (time.toMillis() < 1 || time.compareTo(LONGEST_LIMIT) > 0) {
            throw new UsageException("check.badTime", option);
        }
        return time;
    }

    Solution solution(@Nullable Path file) {
        return new Solution(Optional.ofNullable(file), Optional.ofNullable(command));
    }

    Duration timeLimitOr(Duration standard) {
        return timeLimit == null ? standard : checked("--time-limit", timeLimit);
    }

    TraceHabits habits() {
        return new TraceHabits(
                zeroOrOne("--trace-base", base),
                zeroOrOne("--trace-start", firstTurn),
                Optional.ofNullable(pair).map(first -> first == Pair.OWNER));
    }

    private static OptionalInt zeroOrOne(String option, @Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(Converters.inRange(option, value, 0, 1));
    }
}
