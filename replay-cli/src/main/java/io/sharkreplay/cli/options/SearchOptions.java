package io.sharkreplay.cli.options;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.judge.search.SearchPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which boards {@code check} and {@code compare} try, and where they save a counterexample. */
public final class SearchOptions {
    private static final Duration STANDARD_TIME = Duration.ofSeconds(20);
    private static final Duration STANDARD_TIME_LIMIT = Duration.ofSeconds(2);

    @Option(names = "--seed", paramLabel = "S", order = 1)
    @Nullable
    Long seed;

    @Option(names = "--cases", paramLabel = "N", order = 2)
    @Nullable
    Integer cases;

    @Option(names = "--time", paramLabel = "TIME", order = 3)
    @Nullable
    Duration time;

    @Option(names = "--input", paramLabel = "FILE|FOLDER", order = 4, descriptionKey = "givenBoards")
    public List<Path> inputs = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", order = 5)
    public Path out;

    /** With this folder as the default of {@code --out}. */
    public SearchOptions(String out) {
        this.out = Path.of(out);
    }

    /** The boards of {@code --input}. Options that do not go together are refused first. */
    public GivenBoards readBoards(Game game, Catalog catalog, int turnLimit, Terminal terminal)
            throws IOException, InputException {
        if (cases != null && time != null) {
            throw new UsageException("cli.notTogether", "--cases", "--time");
        }
        if (!inputs.isEmpty() && (cases != null || time != null)) {
            throw new UsageException("cli.notTogether", "--input", cases != null ? "--cases" : "--time");
        }
        return GivenBoards.read(inputs, game, catalog, turnLimit, terminal);
    }

    /**
     * The plan that the options stand for.
     *
     * @param standardCases the most boards if neither a count nor a time is given
     */
    public SearchPlan plan(ProgramOptions program, int standardCases, int turnLimit, GivenBoards given) {
        int uncounted = time == null ? standardCases : Integer.MAX_VALUE;
        Duration timed = time == null ? STANDARD_TIME : ProgramOptions.checked("--time", time);
        return new SearchPlan(
                Converters.seed(seed),
                cases == null ? uncounted : Converters.inRange("--cases", cases, 1, Integer.MAX_VALUE),
                cases == null ? Optional.of(timed) : Optional.empty(),
                program.timeLimitOr(STANDARD_TIME_LIMIT),
                out,
                program.settings(),
                turnLimit,
                given.boards());
    }
}
