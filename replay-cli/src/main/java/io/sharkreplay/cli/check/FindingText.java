package io.sharkreplay.cli.check;

import io.sharkreplay.cli.report.Notation;
import io.sharkreplay.cli.report.RunText;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.search.TrialResult;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.WatchEvidence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What was found out about a failure beyond its board, in sentences that the terminal and the page share. */
final class FindingText {
    private FindingText() {}

    /** Such as "First wrong turn: 3". */
    static Optional<String> turn(SolutionFailure failure) {
        return failure.wrongRun().map(run -> Messages.get("check.firstTurn", run.firstTurn()));
    }

    /** The heading where no turn is shown. A search of many lines of play has none that could be known. */
    static String noTurn(Game game) {
        return Messages.get(game.facts().isBestLine() ? "check.noTurn" : "check.unknownTurn");
    }

    /** The broken rule, in plain words. */
    static Optional<String> rule(SolutionFailure failure) {
        return failure.rule().map(rule -> Messages.get("check.brokenRule", rule.id(), rule.text()));
    }

    /** How far a program got that crashed or had to be stopped, and where in its file. */
    static Optional<String> stop(SolutionFailure failure) {
        List<String> parts = new ArrayList<>();
        failure.turnReached().ifPresent(turn -> parts.add(Messages.get("check.turnReached", turn)));
        failure.line()
                .ifPresent(line -> parts.add(Messages.get(
                        failure.kind() == TrialResult.CRASH ? "check.crashedAt" : "check.stoppedAt", line)));
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", parts));
    }

    /** For a program that ran out of time without a wrong turn or a known cause. */
    static Optional<String> adviceOnSpeed(SolutionFailure failure, Examiner examiner) {
        return failure.example()
                .filter(example -> failure.kind() == TrialResult.TIME_LIMIT
                        && failure.wrongRun().isEmpty()
                        && failure.cause().isEmpty())
                .flatMap(example -> examiner.adviceOnSpeed(example.testCase().scenario()));
    }

    /** Where the turns come from, what was unusual about that, and what was not seen. */
    static List<String> grounds(SolutionFailure failure) {
        List<String> sentences = new ArrayList<>();
        if (failure.wrongRun().filter(run -> !run.isOwn()).isPresent()) {
            return List.of(Messages.get("check.standIn"));
        }
        failure.trace().ifPresent(trace -> {
            Optional<WatchEvidence> watched = failure.observation().flatMap(Observation::evidence);
            sentences.add(Messages.get(
                    "check.evidence",
                    Style.printable(watched.map(WatchEvidence::text).orElse(Messages.get("check.fromLines")))));
            trace.notes().forEach(note -> sentences.add(Notation.recount(note, failure.base())));
            if (failure.base() != 0 && failure.wrongRun().isPresent()) {
                sentences.add(Messages.get("check.countsFrom", failure.base()));
            }
            Set<Aspect> unseen =
                    new HashSet<>(failure.rule().map(BrokenRule::restsOn).orElse(Set.of()));
            unseen.removeAll(trace.observed().aspects());
            if (!unseen.isEmpty()) {
                sentences.add(Messages.get("check.unseen", RunText.aspects(unseen)));
            }
        });
        return sentences;
    }

    /** Why the program's own turns are not known. */
    static Optional<String> obstacle(SolutionFailure failure) {
        return failure.observation().flatMap(Observation::obstacle).map(Style::printable);
    }
}
