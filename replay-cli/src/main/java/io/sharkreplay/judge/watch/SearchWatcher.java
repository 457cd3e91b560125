package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.reading.Reading;
import io.sharkreplay.judge.reading.ReadingSearch;
import io.sharkreplay.judge.reading.Sample;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.Playback;
import io.sharkreplay.judge.trace.SearchTree;
import io.sharkreplay.world.Pieces;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Watches a program that searches a tree. Each of its calls holds a board, so the boards at one site are matched against the
 * nodes of the correct tree, in any order.
 */
final class SearchWatcher {
    private static final int FEWEST_NODES = 3;
    private static final int MOST_NODES = 8;
    private static final int CANDIDATES = 24;
    private static final int MOST_DRAWS = 2000;
    private static final int EXAMPLES = 6;
    private static final int MOST_HITS = 3 * MOST_NODES;
    private static final int MOST_SITES = 24;

    /** Right boards over all examples, which chance does not give. */
    private static final int FEWEST_RIGHT_BOARDS = 4;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);
    private static final Pieces CELLS = SearchTree.FISH.narrowedTo(List.of());

    private final CaseGenerator generator;
    private final SearchRules rules;
    private final ProbedProgram program;
    private final String name;

    private record Example(SearchTree tree, ProbeLog log) {
        List<Optional<LayerState>> boards(Track track) {
            return SearchWatcher.boards(track, log, tree);
        }

        Optional<LayerState> first(Track track) {
            return log.at(track.site()).stream()
                    .findFirst()
                    .flatMap(
                            scope -> track.reading().read(scope, tree.scenario().board()));
        }
    }

    SearchWatcher(CaseGenerator generator, SearchRules rules, ProbedProgram program, Solution solution) {
        this.generator = generator;
        this.rules = rules;
        this.program = program;
        name = Playback.nameOf(solution);
    }

    Observation watch(Scenario board, ProgramRun plain, Duration limit) throws IOException, CannotWatchException {
        int side = ProbedProgram.sideFor(board.board(), board.board().fishCount());
        List<SearchTree> trees = examples();
        List<ProbeLog.Site> sites = sites(trees.subList(0, EXAMPLES / 2), side);
        List<ProbeLog> logs = program.logExamples(
                sites, MOST_HITS, side, trees.stream().map(SearchTree::scenario).toList());
        List<Example> examples = IntStream.range(0, trees.size())
                .mapToObj(i -> new Example(trees.get(i), logs.get(i)))
                .toList();
        List<Track> tracks = tracks(StepSites.inOrder(sites, logs.get(0)), examples);
        List<Track> entering = tracks.stream()
                .filter(track -> examples.stream()
                        .allMatch(example -> example.first(track)
                                .equals(Optional.of(example.tree().root().entered()))))
                .toList();
        Track moved =
                moved(tracks, examples, entering).orElseThrow(() -> new CannotWatchException("watch.nothingFits"));
        Optional<Track> entered = entering.stream()
                .max(Comparator.comparingLong((Track track) -> found(track, examples, SearchTree.Node::entered))
                        .thenComparing(track -> track.reading().equals(moved.reading()))
                        .thenComparing(track ->
                                track.site().scope().equals(moved.site().scope())));

        SearchTree tree = new SearchTree(generator, rules, board);
        List<Track> used = Stream.concat(Stream.of(moved), entered.stream()).toList();
        int mostHits = 4 * tree.nodes().size() + MOST_HITS;
        ProbeLog log = program.log(
                used.stream().map(Track::site).toList(),
                used.stream().map(Track::reading),
                mostHits,
                side,
                board,
                plain,
                limit);
        SearchFault fault = new SearchFault(
                tree,
                rules,
                name,
                boards(moved, log, tree),
                entered.map(track -> boards(track, log, tree)),
                plain.answer(generator.game().answerLength())
                        .filter(answer -> log.at(moved.site()).size() < mostHits));
        WrongBranch branch =
                fault.find(generator.examiner()).orElseThrow(() -> new CannotWatchException("watch.lostTrack"));
        return new Observation(
                plain,
                Optional.empty(),
                Optional.of(WatchEvidence.of(
                        List.of(moved), examples.size(), (int) found(moved, examples, SearchTree.Node::moved))),
                log.stoppedAt(),
                Optional.empty(),
                FaultDetails.ofBranch(branch, fault.focus(branch, moved, entered, log, side)));
    }

    private static List<Optional<LayerState>> boards(Track track, ProbeLog log, SearchTree tree) {
        return log.at(track.site()).stream()
                .map(scope -> track.reading().read(scope, tree.scenario().board()))
                .toList();
    }

    /** Small trees, those with a right answer first. */
    private List<SearchTree> examples() throws IOException, CannotWatchException {
        program.runner();
        RandomGenerator random = new SplittableRandom(0);
        List<SearchTree> candidates = Stream.generate(
                        () -> generator.examiner().families().get(0).draw().apply(random))
                .limit(MOST_DRAWS)
                .map(board -> new SearchTree(generator, rules, board))
                .filter(tree ->
                        tree.nodes().size() >= FEWEST_NODES && tree.nodes().size() <= MOST_NODES)
                .limit(CANDIDATES)
                .toList();
        List<SearchTree> right = new ArrayList<>();
        List<SearchTree> wrong = new ArrayList<>();
        try (Runner runner = program.program().fastRunner()) {
            for (int i = 0, hangs = 0; i < candidates.size() && right.size() < EXAMPLES && hangs < 2; i++) {
                SearchTree tree = candidates.get(i);
                ProgramRun run = runner.run(generator.game().format(tree.scenario()), TIME_LIMIT);
                if (run.end() == ProgramRun.End.EXITED) {
                    (run.answer().equals(OptionalLong.of(tree.root().bestScore())) ? right : wrong).add(tree);
                } else {
                    hangs++;
                }
            }
        }
        if (right.size() + wrong.size() < EXAMPLES) {
            throw new CannotWatchException("watch.noExamples");
        }
        return Stream.concat(right.stream(), wrong.stream()).limit(EXAMPLES).toList();
    }

    /** A wrong program has a tree of its own, so these are the sites whose hits are nearest to the number of nodes. */
    private List<ProbeLog.Site> sites(List<SearchTree> trees, int side) throws IOException, CannotWatchException {
        List<ProbeLog> logs = program.logExamples(
                List.of(),
                MOST_HITS,
                side,
                trees.stream().map(SearchTree::scenario).toList());
        List<ProbeLog.Site> sites = logs.stream()
                .flatMap(log -> log.hits().keySet().stream())
                .distinct()
                .filter(site -> logs.stream()
                        .anyMatch(log -> log.at(site).size() > 1 && log.at(site).size() < MOST_HITS))
                .sorted(Comparator.comparingInt(site -> IntStream.range(0, logs.size())
                        .map(i -> Math.abs(logs.get(i).at(site).size()
                                - trees.get(i).nodes().size()))
                        .sum()))
                .limit(MOST_SITES)
                .toList();
        if (sites.isEmpty()) {
            throw new CannotWatchException("watch.noSteps");
        }
        return sites;
    }

    /** Each reading that shows the root with its facings somewhere, at every site. */
    private static List<Track> tracks(List<ProbeLog.Site> sites, List<Example> examples) {
        List<Reading> readings = sites.parallelStream()
                .flatMap(site -> readingsAt(site, examples).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Reading::complexity))
                .toList();
        return sites.stream()
                .flatMap(site -> readings.stream().map(reading -> new Track(site, reading, 0)))
                .toList();
    }

    private static List<Reading> readingsAt(ProbeLog.Site site, List<Example> examples) {
        ReadingSearch search = new ReadingSearch(
                examples.stream().map(example -> example.log().at(site)).toList(), false);
        List<Example> reached = examples.stream()
                .filter(example -> !example.log().at(site).isEmpty())
                .toList();
        List<Reading> readings = new ArrayList<>();
        for (Function<SearchTree.Node, LayerState> stage :
                List.<Function<SearchTree.Node, LayerState>>of(SearchTree.Node::entered, SearchTree.Node::moved)) {
            List<Sample> roots = reached.stream()
                    .map(example -> new Sample(
                            example.log().at(site).get(0),
                            example.tree().scenario().board(),
                            stage.apply(example.tree().root())))
                    .toList();
            List<Sample> cells = roots.stream()
                    .map(root -> new Sample(
                            root.scope(), root.board(), root.expected().narrowedTo(CELLS)))
                    .toList();
            search.propose(CELLS, cells, List.of()).stream()
                    .map(reading -> search.withAttributes(
                            reading,
                            SearchTree.FISH,
                            roots.stream().map(List::of).toList()))
                    .filter(reading -> reading.layer().equals(SearchTree.FISH))
                    .forEach(readings::add);
        }
        return readings;
    }

    /**
     * The track that shows the most nodes after their moves. If the program's moves are always wrong, it is one that has changed
     * the board of a track that was right before them.
     */
    private static Optional<Track> moved(List<Track> tracks, List<Example> examples, List<Track> entering) {
        Predicate<Track> movesTheRoot = track -> 2
                        * examples.stream()
                                .filter(example -> example.first(track)
                                        .filter(board -> board.size()
                                                        == example.tree()
                                                                .root()
                                                                .moved()
                                                                .size()
                                                && !board.narrowedTo(CELLS)
                                                        .equals(example.tree()
                                                                .root()
                                                                .entered()
                                                                .narrowedTo(CELLS)))
                                        .isPresent())
                                .count()
                > examples.size();
        Map<Track, List<Long>> scores = new LinkedHashMap<>();
        tracks.stream()
                .filter(movesTheRoot)
                .forEach(track -> scores.put(
                        track,
                        List.of(
                                found(track, examples, SearchTree.Node::moved),
                                examples.stream()
                                        .flatMap(example -> example.boards(track).stream()
                                                .flatMap(Optional::stream)
                                                .distinct())
                                        .count())));
        return scores.entrySet().stream()
                .filter(scored -> scored.getValue().get(0) >= FEWEST_RIGHT_BOARDS
                        || endsTheMoves(scored.getKey(), tracks, entering, examples))
                .max(Map.Entry.comparingByValue(Comparator.<List<Long>, Long>comparing(score -> score.get(0))
                        .thenComparing(score -> score.get(1))))
                .map(Map.Entry::getKey);
    }

    /**
     * Whether a track reads the same variables as often as one before the moves, and another such site shows the same
     * board. A site within the moves would show a board on which only some fish have moved.
     */
    private static boolean endsTheMoves(Track track, List<Track> tracks, List<Track> entering, List<Example> examples) {
        Function<Track, List<Integer>> hits = one -> examples.stream()
                .map(example -> example.log().at(one.site()).size())
                .toList();
        Predicate<Track> isAlike = other ->
                other.reading().equals(track.reading()) && hits.apply(other).equals(hits.apply(track));
        return entering.stream().anyMatch(isAlike)
                && tracks.stream()
                        .filter(isAlike)
                        .filter(other -> !other.site().equals(track.site()))
                        .anyMatch(other -> examples.stream()
                                .allMatch(example -> example.first(other).equals(example.first(track))));
    }

    /** How many nodes of the examples a track shows at this stage. */
    private static long found(Track track, List<Example> examples, Function<SearchTree.Node, LayerState> stage) {
        return examples.stream()
                .mapToLong(example -> {
                    List<Optional<LayerState>> boards = example.boards(track);
                    return example.tree().nodes().stream()
                            .filter(node -> boards.contains(Optional.of(stage.apply(node))))
                            .count();
                })
                .sum();
    }
}
