package io.sharkreplay.judge;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Game;
import io.sharkreplay.judge.CheckReport.Warning;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.search.Confirmation;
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

/** Finds out, by running it, whether a program takes its input or gives its answer otherwise than a judge asks. */
final class RunAdvice {
    private static final Pattern NUMBERED = Pattern.compile("#1\\s+-?[0-9]+");
    private static final Pattern PROMPTED = Pattern.compile("(.*\\p{L}.*[\\s:=>?]|[>?][>?\\s]*)-?[0-9]+");

    private static final Pattern NUMBER = Pattern.compile("(-?[0-9]+)(?:\\.0+)?");

    /** Boards with different answers. A program that misreads its input may get one right by chance. */
    private static final int WITNESSES = 3;

    private final CheckSetup setup;
    private final Game game;
    private final Program program;
    private final Collection<Trial> trials;
    private final Duration limit;

    RunAdvice(CheckSetup setup, Program program, Collection<Trial> trials) {
        this.setup = setup;
        game = setup.game();
        this.program = program;
        this.trials = trials;
        limit = RunnerPool.confirmationLimit(setup.plan().timeLimit());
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

    /** Whether a failing program was written for another form of input or output, or for another game. */
    Optional<Warning> onMisfit(Explainer.Finding finding) throws IOException {
        Trial trial = finding.confirmed().trial();
        boolean neverAnswered = trials.stream().allMatch(any -> any.answer().isEmpty());
        if (NUMBERED.matcher(trial.got()).matches() || (!wasEverRight() && wantsACount())) {
            return Optional.of(Warning.of("TEST_COUNT"));
        }
        Optional<Warning> onOutput =
                trial.result() == TrialResult.WRONG_ANSWER && trial.answer().isEmpty()
                        ? onOutput(finding.confirmed(), neverAnswered)
                        : Optional.empty();
        long right = trials.stream()
                .filter(any -> any.result() == TrialResult.CORRECT && isTelling(any))
                .count();
        if (onOutput.isPresent()
                || trial.result().brokeALimit()
                || 2 * right >= trials.stream().filter(RunAdvice::isTelling).count() + 1) {
            return onOutput;
        }
        return new GameGuesser(setup.catalog(), program)
                .insteadOf(game)
                .map(other -> Warning.of("OTHER_GAME", other.title(), other.id()));
    }

    /** For a run that ended normally, and whose output does not end with an answer. */
    private Optional<Warning> onOutput(Confirmation confirmed, boolean neverAnswered) throws IOException {
        Trial trial = confirmed.trial();
        Matcher prompt = PROMPTED.matcher(trial.got());
        if (neverAnswered && prompt.matches()) {
            return Optional.of(Warning.of("PROMPT", prompt.group(1).strip()));
        }
        Answer right = trial.testCase().answer();
        String numbers = NUMBER.matcher(trial.got())
                .results()
                .map(found -> found.group(1))
                .collect(joining(" "));
        if (numbers.equals(right.toString())
                || (neverAnswered && confirmed.run().out().lines().anyMatch(right.toString()::equals))) {
            return Optional.of(Warning.of("ANSWER_FORM", trial.got(), right));
        }
        if (!neverAnswered) {
            return Optional.empty();
        }
        return program.filesWrittenOn(game.format(trial.scenario()), limit).entrySet().stream()
                .filter(file -> file.getValue().strip().matches("-?[0-9][-0-9\\s]{0,99}"))
                .map(file -> Warning.of("WRITES_FILE", file.getKey()))
                .findFirst();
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

    private boolean wantsACount() throws IOException {
        Set<Long> answers = new HashSet<>();
        List<Trial> failed = trials.stream()
                .filter(trial ->
                        isTelling(trial) && answers.add(trial.testCase().expected()))
                .limit(WITNESSES)
                .toList();
        try (Runner runner = program.freshRunner()) {
            for (Trial trial : failed) {
                Trial counted = Trial.of(
                        trial.testCase(),
                        runner.run(
                                "1\n" + game.format(trial.scenario()),
                                setup.plan().timeLimit()));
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
