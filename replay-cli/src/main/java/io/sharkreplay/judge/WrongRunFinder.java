package io.sharkreplay.judge;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.SolverSteps;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.search.Confirmation;
import io.sharkreplay.judge.trace.LayeredRules;
import io.sharkreplay.judge.trace.Trace;
import io.sharkreplay.judge.watch.FaultDetails;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.ProgramObserver;
import io.sharkreplay.judge.watch.WrongBranch;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.rules.LayeredGame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/** Finds the turn at which a program leaves the correct run of a failing board, and saves its run. */
final class WrongRunFinder {

    private final CaseGenerator generator;
    private final SavedCases savedCases;
    private final ProgramObserver observer;
    private final Duration limit;
    private Optional<String> traceFault = Optional.empty();

    WrongRunFinder(CheckSetup setup, ProgramObserver observer) {
        generator = setup.generator();
        savedCases = setup.savedCases();
        this.observer = observer;
        limit = setup.plan().timeLimit();
    }

    Observation observe(Confirmation confirmed) throws IOException {
        Optional<SearchRules> search = generator.examiner().searchRules();
        if (search.isPresent()) {
            return observer.watchSearch(search.get(), confirmed.trial().scenario(), confirmed.run(), limit);
        }
        return observer.observe(
                confirmed.trial().scenario(), confirmed.run(), limit, fault -> traceFault = Optional.of(fault));
    }

    /** What is wrong with the program's {@code @} lines, if it printed any that could not be read. */
    Optional<String> traceFault() {
        return traceFault;
    }

    /** The program's own run, if that shows where it goes wrong, or else the run of the cause's solver. */
    Optional<SolutionFailure.WrongRun> find(
            Observation seen, SolutionFailure.Example example, Optional<Diagnosis> cause) throws IOException {
        if (generator.game().facts().isBestLine()) {
            Optional<WrongBranch> branch = seen.details().branch();
            return branch.isPresent() ? onBranch(branch.get(), example) : Optional.empty();
        }
        Optional<SolutionFailure.WrongRun> own =
                seen.trace().isPresent() ? own(seen.trace().get(), seen, example, cause.isPresent()) : Optional.empty();
        return own.isPresent() || cause.isEmpty() ? own : standIn(cause.get().mistake(), example);
    }

    private Optional<SolutionFailure.WrongRun> onBranch(WrongBranch branch, SolutionFailure.Example example)
            throws IOException {
        Optional<Difference> difference = branch.right().isPresent()
                ? Differ.compare(branch.right().get().get(), branch.own().get()).difference()
                : differenceFromReference(branch.own().get());
        if (difference.isEmpty()) {
            return Optional.empty();
        }
        Optional<Path> right = branch.right().isPresent()
                ? Optional.of(savedCases.record(
                        example.input(),
                        ownName() + "-rules",
                        branch.right().get().get()))
                : Optional.empty();
        return Optional.of(new SolutionFailure.WrongRun(
                savedCases.record(example.input(), ownName(), branch.own().get()),
                difference.get().turn(),
                true,
                branch.rules(),
                OptionalInt.empty(),
                Optional.empty(),
                right));
    }

    private String ownName() {
        return "trace-" + SavedCases.fingerprint(observer.lines().solution().name());
    }

    private Optional<SolutionFailure.WrongRun> own(
            Trace trace, Observation seen, SolutionFailure.Example example, boolean hasCause) throws IOException {
        Supplier<Timeline> run = () -> trace.play(generator.turnLimit(), generator.reference());
        // A crash ends a run without a wrong turn. And a program may well print no @ line for its last step.
        FaultDetails step = seen.details();
        boolean endCounts = step.endRule().isPresent()
                || (seen.run().succeeded()
                        && (seen.evidence().isPresent()
                                || (!hasCause
                                        && seen.run()
                                                .answer(generator.game().answerLength())
                                                .isPresent())));
        Optional<Difference> difference = differenceFromReference(run.get())
                .filter(found -> endCounts
                        || found.kind() == Difference.Kind.EVENTS
                        || found.kind() == Difference.Kind.STATE
                        || found.kind() == Difference.Kind.A_STOPS_EARLIER);
        if (difference.isEmpty()) {
            return Optional.empty();
        }
        Path replay = savedCases.record(example.input(), ownName(), run.get());
        Scenario board = example.testCase().scenario();
        List<BrokenRule> possible =
                step.endRule().isPresent() ? ruleCalled(step.endRule().get()) : rulesBrokenIn(trace, board);
        List<BrokenRule> left = possible.stream()
                .filter(rule -> !step.excluded().contains(rule.id()))
                .toList();
        List<BrokenRule> rules = left.isEmpty() ? possible : left;
        boolean isPhaseSeen = left.size() == 1
                && step.firstPhase().equals(Optional.of(left.get(0).id()));
        return Optional.of(new SolutionFailure.WrongRun(
                replay,
                difference.get().turn(),
                true,
                rules,
                isPhaseSeen ? step.line() : OptionalInt.empty(),
                step.function().filter(name -> isPhaseSeen),
                Optional.empty()));
    }

    private List<BrokenRule> ruleCalled(String id) {
        return generator.game() instanceof LayeredGame game
                ? List.of(LayeredRules.rule(game.schema(), id))
                : generator.examiner().sentenceOf(id).map(text -> new BrokenRule(id, text, Set.of())).stream()
                        .toList();
    }

    private List<BrokenRule> rulesBrokenIn(Trace trace, Scenario board) {
        return generator.game() instanceof LayeredGame game
                ? new LayeredRules(game).brokenIn(board, trace.observed())
                : generator.examiner().rulesBrokenIn(board, trace.steps(generator.turnLimit()), generator.turnLimit());
    }

    private Optional<SolutionFailure.WrongRun> standIn(Solver mistake, SolutionFailure.Example example)
            throws IOException {
        Supplier<Simulation> run =
                () -> generator.simulate(mistake, example.testCase().scenario());
        Path replay = savedCases.record(example.input(), mistake.name(), run.get());
        return differenceFromReference(run.get())
                .map(found -> new SolutionFailure.WrongRun(
                        replay,
                        found.turn(),
                        false,
                        rulesBrokenBy(mistake, example.testCase().scenario()),
                        OptionalInt.empty(),
                        Optional.empty(),
                        Optional.empty()));
    }

    /** A solver that never ends has no wrong step, and so no rule that its steps break. */
    private List<BrokenRule> rulesBrokenBy(Solver mistake, Scenario board) {
        if (generator.game() instanceof LayeredGame game) {
            return new LayeredRules(game).brokenBy(mistake, board);
        }
        return SolverSteps.of(
                        generator.simulate(mistake, board), generator.game().facts())
                .filter(steps ->
                        generator.simulate(mistake, board).finish().answer().isPresent())
                .map(steps -> generator.examiner().rulesBrokenIn(board, steps, generator.turnLimit()))
                .orElse(List.of());
    }

    private Optional<Difference> differenceFromReference(Timeline run) throws IOException {
        return Differ.compare(
                        generator.simulate(generator.reference(), run.header().scenario()), run)
                .difference();
    }
}
