package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.UsageException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many boards {@code check} or {@code compare} is to try, from their options.
 *
 * @param time if empty, every case is run and no clock affects the result
 */
public record CaseBudget(int cases, Optional<Duration> time) {
    private static final Duration STANDARD_TIME = Duration.ofSeconds(20);

    /** At most one of {@code --cases}, {@code --time} and {@code --input} may have been given. */
    public static CaseBudget of(@Nullable Integer cases, @Nullable Duration time, boolean hasInput, int standardCases) {
        if (cases != null && time != null) {
            throw new UsageException("cli.notTogether", "--cases", "--time");
        }
        if (hasInput && (cases != null || time != null)) {
            throw new UsageException("cli.notTogether", "--input", cases != null ? "--cases" : "--time");
        }
        if (cases != null) {
            return new CaseBudget(Converters.inRange("--cases", cases, 1, Integer.MAX_VALUE), Optional.empty());
        }
        return time == null
                ? new CaseBudget(standardCases, Optional.of(STANDARD_TIME))
                : new CaseBudget(Integer.MAX_VALUE, Optional.of(ProgramOptions.checked("--time", time)));
    }
}
