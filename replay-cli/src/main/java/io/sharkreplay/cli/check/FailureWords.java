package io.sharkreplay.cli.check;

import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.TraceFormat;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.RecordedTurn;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.search.RunnerPool;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.WatchEvidence;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The sentences about one failure, which the terminal, the pages and the table share.
 *
 * @param name what the report calls the solution's file
 */
record FailureWords(SolutionFailure failure, Solution solution, String name, CheckSetup setup) {
    /** A sentence that names a line of the program, and that line's code if the file has it. */
    record SourceLine(String sentence, Optional<String> code) {}

    /** For a report that calls the file as the user did. */
    FailureWords(SolutionFailure failure, Solution solution, CheckSetup setup) {
        this(failure, solution, Style.printable(solution.name()), setup);
    }

    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    /** A program in C dies without a word, so the usual codes of POSIX and of Windows are put into words. */
    static String crash(int exitCode) {
        String meaning = switch (exitCode) {
            case 139, 135, 0xC0000005, 0xC00000FD -> " " + Messages.get("check.crash.memory");
            case 136, 0xC0000094 -> " " + Messages.get("check.crash.division");
            default -> "";
        };
        return Messages.get("check.crashed", exitCode) + meaning;
    }

    String kind() {
        return Messages.get("check.kind." + failure.kind());
    }

    /** The lines of a crash's or a compiler's message. */
    List<String> message() {
        boolean hasMessage = failure.kind() == TrialResult.CRASH || failure.kind() == TrialResult.COMPILE_ERROR;
        return hasMessage
                ? failure.got()
                        .replace(solution.name(), name)
                        .lines()
                        .map(Style::printable)
                        .toList()
                : List.of();
    }

    /** One line, where there is something to say beyond the kind. */
    Optional<String> inBrief() {
        return failure.kind() == TrialResult.WRONG_ANSWER
                ? failure.example()
                        .map(example -> Messages.get(
                                failure.got().isEmpty() ? "check.gotNothing" : "check.got",
                                example.testCase().answer(),
                                Style.printable(failure.got())))
                : message().stream()
                        .filter(line -> line.matches(".*([Ee]rror|Exception).*"))
                        .findFirst();
    }

    /** How a run ended that gave no answer. */
    Optional<String> symptom() {
        return switch (failure.kind()) {
            case CRASH -> Optional.of(crash(failure.exitCode().orElse(1)));
            case TIME_LIMIT ->
                Optional.of(Messages.get(
                        "check.timedOut",
                        seconds(RunnerPool.confirmationLimit(setup.plan().timeLimit()))));
            case OUTPUT_LIMIT -> Optional.of(Messages.get("check.flooded", ProgramRun.MAX_OUTPUT_BYTES >> 20));
            default -> Optional.empty();
        };
    }

    /** Whether every turn is right, and only the answer is not. */
    boolean onlyAnswerDiffers() {
        return failure.rule().isPresent() && mayBeAnswer();
    }

    private boolean mayBeAnswer() {
        return failure.rules().stream().anyMatch(rule -> rule.id().equals(BrokenRule.ANSWER));
    }

    /** Such as "First wrong turn: 3". */
    Optional<String> turn() {
        String key =
                onlyAnswerDiffers() ? "check.turnsAgree" : mayBeAnswer() ? "check.seenTurnsAgree" : "check.firstTurn";
        return failure.wrongRun().map(run -> Messages.get(key, run.firstTurn()));
    }

    /** For an answer of several numbers: which of them are wrong, in the game's words. */
    List<String> wrongNumbers() {
        List<String> got = List.of(failure.got().split("\\s+"));
        int length = setup.game().answerLength();
        if (failure.kind() != TrialResult.WRONG_ANSWER
                || length == 1
                || got.size() != length
                || !failure.got().matches("[-0-9\\s]+")) {
            return List.of();
        }
        TestCase board = failure.example().orElseThrow().testCase();
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            String right = board.answer().numbers().get(i).toString();
            if (!right.equals(got.get(i))) {
                String meaning = board.scenario()
                        .board()
                        .schema()
                        .text("answer." + (i + 1))
                        .map(text -> " (" + text + ")")
                        .orElse("");
                sentences.add(Messages.get("check.wrongNumber", i + 1, meaning, right, got.get(i)));
            }
        }
        return sentences;
    }

    /** How the rules make the answer from the last board, if only the answer differs. */
    List<Reason> reasonsForAnswer() {
        if (!onlyAnswerDiffers()) {
            return List.of();
        }
        Scenario scenario = failure.example().orElseThrow().testCase().scenario();
        Simulation run = setup.generator().simulate(setup.generator().reference(), scenario);
        run.finish();
        return setup.game().reasonsForAnswer(scenario, run.world());
    }

    /** A rule that is a phase goes by the game's own word for that phase. */
    private String nameOf(BrokenRule rule) {
        return failure.example()
                .map(example -> example.testCase().scenario().board().schema().phaseTitle(rule.id()))
                .orElse(rule.id());
    }

    /** The broken rule or, where the observations leave several, all of those. */
    List<String> rules() {
        if (failure.rules().size() <= 1) {
            return failure.rules().stream()
                    .map(rule -> Messages.get("check.brokenRule", nameOf(rule), rule.text()))
                    .toList();
        }
        return Stream.concat(
                        Stream.of(Messages.get("check.oneOfRules")),
                        failure.rules().stream().map(rule -> "(" + nameOf(rule) + ") " + rule.text()))
                .toList();
    }

    /** How far a program got. One that had to be stopped was watched for a shorter time, and so may have got further. */
    Optional<String> turnReached() {
        return failure.turnReached().stream()
                .mapToObj(turn -> Messages.get(
                        failure.kind() == TrialResult.CRASH ? "check.turnReached" : "check.turnReachedAtLeast", turn))
                .findFirst();
    }

    /** The lines of the program that bear on the failure, the most useful first. */
    List<SourceLine> places() {
        List<SourceLine> places = new ArrayList<>();
        failure.line()
                .ifPresent(line -> places.add(
                        place(failure.kind() == TrialResult.CRASH ? "check.crashedAt" : "check.stoppedAt", line, "")));
        failure.recordedTurn().map(this::wrongValue).ifPresent(places::add);
        failure.wrongRun()
                .ifPresent(run -> run.phaseLine()
                        .ifPresent(line -> places.add(place(
                                run.phaseFunction().isPresent() ? "check.phaseIn" : "check.phaseAt",
                                line,
                                run.phaseFunction().orElse("")))));
        // A run that only stops too early has no wrong value to follow back.
        if (places.isEmpty()
                && failure.wrongRun().filter(SolutionFailure.WrongRun::isOwn).isPresent()) {
            failure.observation()
                    .flatMap(Observation::evidence)
                    .ifPresent(seen -> places.add(
                            place("check.readAt", seen.variablesByLine().firstKey(), "")));
        }
        return places;
    }

    /** For a program that ran out of time without a wrong turn or a known cause. */
    Optional<String> adviceOnSpeed() {
        return failure.example()
                .filter(example -> failure.kind() == TrialResult.TIME_LIMIT
                        && failure.wrongRun().isEmpty()
                        && failure.cause().isEmpty())
                .flatMap(example -> setup.generator()
                        .examiner()
                        .adviceOnSpeed(example.testCase().scenario()));
    }

    Optional<Solver> mistake() {
        return failure.cause().map(Diagnosis::mistake);
    }

    /** The known mistake's name and description. */
    Optional<String> cause() {
        return mistake()
                .map(solver -> Style.printable(
                        solver.name() + (solver.description().isEmpty() ? "" : ": " + solver.description())));
    }

    /** The known mistake in a few words. */
    Optional<String> causeTitle() {
        return mistake()
                .map(solver -> RunText.title(solver.game(), solver.name())
                        .or(() -> failure.example()
                                .flatMap(example -> example.testCase()
                                        .scenario()
                                        .board()
                                        .schema()
                                        .text("title." + solver.name())))
                        .orElse(Style.printable(
                                solver.description().isEmpty() ? solver.name() : solver.description())));
    }

    /** What to do about the known mistake. */
    Optional<String> adviceOnCause() {
        return mistake().flatMap(setup.generator().examiner()::ruleBrokenBy);
    }

    /** Where the turns come from, what was unusual about that, and what was not seen. */
    List<String> grounds() {
        if (failure.wrongRun().filter(run -> !run.isOwn()).isPresent()) {
            return List.of(Messages.get("check.standIn"));
        }
        List<String> sentences = new ArrayList<>();
        failure.observation()
                .filter(seen -> failure.wrongRun().isPresent())
                .ifPresent(seen -> seen.details()
                        .branch()
                        .ifPresent(branch -> sentences.addAll(List.of(
                                branch.line(),
                                Messages.get(
                                        "check.evidence",
                                        Style.printable(
                                                seen.evidence().orElseThrow().text()))))));
        failure.trace().ifPresent(trace -> {
            Optional<WatchEvidence> watched = failure.observation().flatMap(Observation::evidence);
            sentences.add(Messages.get(
                    "check.evidence",
                    Style.printable(watched.map(WatchEvidence::text).orElse(Messages.get("check.fromLines")))));
            trace.notes().forEach(note -> sentences.add(Notation.recount(note, failure.base())));
            if (failure.wrongRun().isPresent() && !onlyAnswerDiffers()) {
                sentences.add(Messages.get(
                        failure.base() == 0 ? "check.countsFromZero" : "check.countsFrom", failure.base()));
            }
            Set<Aspect> unseen = new HashSet<>();
            failure.rules().forEach(rule -> unseen.addAll(rule.restsOn()));
            unseen.removeAll(trace.observed().aspects());
            if (!unseen.isEmpty()) {
                sentences.add(Messages.get("check.unseen", RunText.aspects(unseen)));
            }
            if (!trace.unseen().isEmpty() && failure.wrongRun().isPresent()) {
                sentences.add(Messages.get("check.unseen", String.join(", ", trace.unseen())));
            }
        });
        return sentences;
    }

    /** The number of the first row and column in the boards that are shown. */
    int base() {
        return failure.wrongRun().filter(SolutionFailure.WrongRun::isOwn).isPresent() ? failure.base() : 0;
    }

    /** Whether the program was watched in vain, and nothing else can be said in place of a turn. */
    boolean lacksTurn() {
        return failure.observation().isPresent()
                && failure.wrongRun().isEmpty()
                && failure.trace().isEmpty()
                && adviceOnSpeed().isEmpty();
    }

    /** Why the turn is not known, and how an {@code @} line would show it. */
    List<String> whyNoTurn() {
        return Stream.concat(
                        failure.observation().flatMap(Observation::obstacle).map(Style::printable).stream(),
                        traceFormat().map(format -> Messages.get("check.addTrace", format.instruction())).stream())
                .toList();
    }

    Optional<TraceFormat> traceFormat() {
        return Trace.formatOf(setup.generator().game());
    }

    /** The line that last wrote the wrong value or, if there is none or it is not known, the line at which the value was seen. */
    private SourceLine wrongValue(RecordedTurn turn) {
        int seenAt = turn.focus().span().to().site().line();
        return turn.lastWrite()
                .map(write -> place("check.lastWritten", write.line(), write.expression()))
                .or(() -> turn.unchanged().map(value -> place("check.unchanged", seenAt, value.expression())))
                .orElseGet(() -> place("check.seenWrong", seenAt, ""));
    }

    private SourceLine place(String key, int line, String detail) {
        return new SourceLine(
                Messages.get(key, name + ":" + line, Style.printable(detail)),
                solution.line(line).map(Style::printable));
    }
}
