package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.exam.TraceSettings;
import io.sharkreplay.judge.program.Solution;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a user's program is run, and how its trace is read. */
public final class ProgramOptions {
    private static final Duration LONGEST_LIMIT = Duration.ofHours(1);

    /** The values of {@code --trace-pair}: which of a smell's two numbers comes first. */
    enum Pair {
        OWNER,
        TURNS
    }

    @Option(names = "--command", paramLabel = "TEXT", order = 100)
    @Nullable
    public String command;

    @Option(names = "--time-limit", paramLabel = "TIME", order = 101)
    @Nullable
    public Duration timeLimit;

    @Option(names = "--trace-base", paramLabel = "0|1", order = 102)
    @Nullable
    Integer base;

    @Option(names = "--trace-start", paramLabel = "0|1", order = 103)
    @Nullable
    Integer firstTurn;

    @Option(names = "--trace-pair", paramLabel = "owner|turns", order = 104)
    @Nullable
    Pair pair;

    public static Duration checked(String option, Duration time) {
        if (time.toMillis() < 1 || time.compareTo(LONGEST_LIMIT) > 0) {
            throw new UsageException("check.badTime", option);
        }
        return time;
    }

    /** The options that were given, by name, as they would be typed again. */
    public Map<String, String> given() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        values.put("--command", command);
        values.put("--time-limit", timeLimit == null ? null : timeLimit.toMillis() + "ms");
        values.put("--trace-base", base);
        values.put("--trace-start", firstTurn);
        values.put("--trace-pair", pair);
        Map<String, String> given = new LinkedHashMap<>();
        values.forEach((name, value) -> Optional.ofNullable(value).ifPresent(set -> given.put(name, set.toString())));
        return given;
    }

    public Solution solution(@Nullable Path file) {
        return new Solution(Optional.ofNullable(file), Optional.ofNullable(command));
    }

    public Duration timeLimitOr(Duration standard) {
        return timeLimit == null ? standard : checked("--time-limit", timeLimit);
    }

    public boolean hasTraceSettings() {
        return base != null || firstTurn != null || pair != null;
    }

    public TraceSettings settings() {
        TraceSettings settings = TraceSettings.NONE;
        if (base != null) {
            settings = settings.with(TraceSettings.BASE, Converters.inRange("--trace-base", base, 0, 1));
        }
        if (firstTurn != null) {
            settings = settings.with(TraceSettings.START, Converters.inRange("--trace-start", firstTurn, 0, 1));
        }
        return pair == null ? settings : settings.with("pair", pair.name().toLowerCase(Locale.ROOT));
    }
}
