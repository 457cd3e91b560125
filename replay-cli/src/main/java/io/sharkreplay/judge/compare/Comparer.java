package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.judge.SavedCases;
import io.sharkreplay.judge.compare.Counterexample.Account;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One comparison of two entrants, from their names to its report. It writes no file unless they differ. */
public final class Comparer {
    private final CaseGenerator generator;
    private final SearchPlan plan;
    private final boolean strict;
    private final SavedCases savedCases;
    private final AtomicInteger cases = new AtomicInteger();

    /** With {@code strict}, runs that are only equivalent count as differing. */
    public Comparer(Catalog catalog, Game game, SearchPlan plan, boolean strict) throws IOException {
        this.strict = strict;
        this.plan = plan;
        generator = new CaseGenerator(catalog, game, plan.seed());
        savedCases = new SavedCases(generator, plan.out());
    }

    /** How many boards have been compared. Any thread may ask. */
    public int casesSoFar() {
        return cases.get();
    }

    /**
     * Compares them. One that throws, crashes or never ends is a result, not an exception.
     *
     * @throws IOException if a program cannot be built, or cannot be run on this machine
     * @throws InterruptedIOException after Ctrl-C
     */
    public CompareReport compare(Entrant first, Entrant second) throws IOException {
        cases.set(0);
        try (Contender a = prepare("A", first);
                Contender b = prepare("B", second);
                Pairing pairing = a instanceof SolverContender solverA && b instanceof SolverContender solverB
                        ? new EventPairing(solverA, solverB, plan.timeLimit())
                        : new AnswerPairing(a, b)) {
            DifferenceSearch search = new DifferenceSearch(generator, plan, strict, pairing, cases);
            TestCase board = search.find().orElse(null);
            if (board == null) {
                return search.report(Optional.empty());
            }
            Path input = savedCases.saveBoard("board", board);
            Account ofA = a.examine(board, replayBeside(input, "A", first));
            Account ofB = b.examine(board, replayBeside(input, "B", second));
            return search.report(Optional.of(
                    new Counterexample(board, search.position(), input, ofA, ofB, compareReplays(ofA, ofB))));
        }
    }

    private Contender prepare(String side, Entrant entrant) throws IOException {
        return entrant instanceof Entrant.SolverEntrant solver
                ? new SolverContender(side, generator.game(), solver.solver(), plan.timeLimit())
                : ProgramContender.build(side, generator, ((Entrant.ProgramEntrant) entrant).solution(), plan);
    }

    /** The side is in the file's name, since two versions may well be called alike. */
    private Contender.ReplayWriter replayBeside(Path input, String side, Entrant entrant) {
        return run -> savedCases.record(input, side + "-" + new File(entrant.name()).getName(), run);
    }

    private static Optional<Comparison> compareReplays(Account a, Account b) throws IOException {
        if (a.replay().isEmpty() || b.replay().isEmpty()) {
            return Optional.empty();
        }
        try (Replay replayA = Replay.open(a.replay().get());
                Replay replayB = Replay.open(b.replay().get())) {
            Comparison comparison = Differ.compare(replayA.cursor(), replayB.cursor());

            return Optional.of(comparison).filter(any -> isTelling(comparison, a, b));
        }
    }

    private static boolean isTelling(Comparison comparison, Account a, Account b) {
        List<RunFault> faults =
                Stream.of(a, b).flatMap(side -> side.result().fault().stream()).toList();
        Difference difference = comparison.difference().orElse(null);
        if (difference == null) {
            // Equal replays beside different answers would read as "identical" under "they differ".
            return faults.isEmpty()
                    && a.result().equals(b.result())
                    && comparison.verdict() != Comparison.Verdict.IDENTICAL;
        }
        // Where a failed program's run breaks off may only be where it was last seen.
        boolean endsAreKnown = faults.stream().allMatch(fault -> fault.turn().isPresent());
        boolean inMidRun = difference.kind() == Difference.Kind.EVENTS || difference.kind() == Difference.Kind.STATE;
        return !difference.compared().isEmpty() && (inMidRun || endsAreKnown);
    }
}
