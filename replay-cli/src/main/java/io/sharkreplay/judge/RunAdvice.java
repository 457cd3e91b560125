package io.sharkreplay.judge;

import io.sharkreplay.game.Game;
import io.sharkreplay.judge.CheckReport.Warning;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds out where a program takes its input, or gives its answer, in another way than a judge asks. It tries, not guesses. */
final class RunAdvice {
    private static final Pattern NUMBERED = Pattern.compile("#1\\s+-?[0-9]+");
    private static final Pattern PROMPTED = Pattern.compile("(.*\\p{L}.*[\\s:=>?]|[>?][>?\\s]*)-?[0-9]+");

    /** Boards with different answers. A program that misreads its input may get one right by chance. */
    private static final int WITNESSES = 3;

    private final Game game;
    private final Program program;
    private final Collection<Trial> trials;
    private final Duration limit;

    RunAdvice(Game game, Program program, Collection<Trial> trials, Duration timeLimit) {
        this.game = game;
        this.program = program;
        this.trials = trials;
        limit = RunnerPool.confirmationLimit(timeLimit);
    }

    /** A file that is only written, or is read behind a guard such as ONLINE_JUDGE, is not missed when it is taken away. */
    Optional<Warning> onFiles() throws IOException {
        Optional<Trial> best = trials.stream()
                .filter(trial -> !trial.result().brokeALimit())
                .max(Comparator.comparing((Trial trial) -> trial.result() == TrialResult.CORRECT)
                        .thenComparing(trial -> trial.result().isAnswer())
                        .thenComparingLong(trial -> trial.testCase().expected()));
        if (program.inputFiles().isEmpty() || best.isEmpty()) {
            return Optional.empty();
        }
        Trial usual = best.get();
        try (Runner runner = program.runnerWithoutFiles()) {
            Trial without = Trial.of(usual.testCase(), runner.run(game.format(usual.scenario()), limit));
            return without.endsLike(usual) && without.failsLike(usual)
                    ? Optional.empty()
                    : Optional.of(Warning.of("READS_FILE", String.join(", ", program.inputFiles())));
        }
    }

    /** For a program that was never really right: whether it was written for another form of input or output. */
    Optional<Warning> onForm() throws IOException {
        Set<Long> answers = new HashSet<>();
        List<Trial> failed = trials.stream()
                .filter(trial ->
                        isTelling(trial) && answers.add(trial.testCase().expected()))
                .limit(WITNESSES)
                .toList();
        if (failed.isEmpty() || wasEverRight()) {
            return Optional.empty();
        }
        Trial trial = failed.get(0);
        if (NUMBERED.matcher(trial.got()).matches() || wantsACount(failed)) {
            return Optional.of(Warning.of("TEST_COUNT"));
        }
        Matcher prompt = PROMPTED.matcher(trial.got());
        return trial.result() == TrialResult.WRONG_ANSWER && prompt.matches()
                ? Optional.of(Warning.of("PROMPT", prompt.group(1).strip()))
                : Optional.empty();
    }

    /** For a {@code --command} that may be at fault itself: its words, as they were split and filled in. */
    Optional<Warning> onCommand() {
        if (wasEverRight() && trials.stream().noneMatch(trial -> trial.result() == TrialResult.CRASH)) {
            return Optional.empty();
        }
        return Optional.of(Warning.of(
                "COMMAND",
                program.launch().command().stream()
                        .map(word -> word.matches("\\S+") ? word : '"' + word + '"')
                        .collect(Collectors.joining(" "))));
    }

    private boolean wantsACount(List<Trial> failed) throws IOException {
        try (Runner runner = program.freshRunner()) {
            for (Trial trial : failed) {
                Trial counted = Trial.of(trial.testCase(), runner.run("1\n" + game.format(trial.scenario()), limit));
                if (counted.result() != TrialResult.CORRECT) {
                    return NUMBERED.matcher(counted.got()).matches();
                }
            }
        }
        return failed.size() == WITNESSES;
    }

    private boolean wasEverRight() {
        return trials.stream().anyMatch(trial -> isTelling(trial) && trial.result() == TrialResult.CORRECT);
    }

    /** A program that has read nonsense often prints -1, 0 or 1. */
    private static boolean isTelling(Trial trial) {
        return trial.testCase().expected() > 1;
    }
}
