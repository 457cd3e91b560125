package io.sharkreplay.judge;

import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.internal.exam.TestCase;
import io.sharkreplay.internal.text.TextFiles;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.run.Runner;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.judge.search.Trial;
import io.sharkreplay.judge.search.TrialResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Tells which game a program is for, by running it on a few small boards of each. */
public final class GameGuesser {
    private static final int BOARDS = 8;

    /** Twins agree on many boards, so a tie is tried on this many. */
    private static final int BOARDS_FOR_A_TIE = 48;

    /** A game is given up after so many boards without a right answer. */
    private static final int PATIENCE = 3;

    private static final int MOST_DRAWS = 400;
    private static final int SMALLEST_SIZE = 4;
    private static final int SIZES = 5;
    private static final Duration LIMIT = Duration.ofSeconds(1);

    private final Catalog catalog;
    private final Program program;

    GameGuesser(Catalog catalog, Program program) {
        this.catalog = catalog;
        this.program = program;
    }

    /**
     * Those of the games whose boards the solution answers best. If it answers none, those that its path or its source names.
     *
     * @throws CompileException if it does not compile, and names no game
     */
    public static List<Game> guess(Catalog catalog, List<Game> games, Solution solution)
            throws IOException, CompileException {
        try (Workspace workspace = new Workspace()) {
            GameGuesser guesser = new GameGuesser(catalog, Program.build(solution, workspace));
            List<Game> best = guesser.best(games, BOARDS);
            best = best.size() > 1 ? guesser.best(best, BOARDS_FOR_A_TIE) : best;
            List<Game> named = namedBy(solution, best.isEmpty() ? games : best);
            return named.isEmpty() ? best : named;
        } catch (CompileException e) {
            List<Game> named = namedBy(solution, games);
            if (named.isEmpty()) {
                throw e;
            }
            return named;
        }
    }

    /** Another game that the program answers without a fault, if it misses most boards of this one. */
    Optional<Game> insteadOf(Game game) throws IOException {
        if (rightAnswers(game, BOARDS) >= BOARDS / 2) {
            return Optional.empty();
        }
        List<Game> others = best(
                catalog.games().stream()
                        .filter(other -> !other.id().equals(game.id()))
                        .toList(),
                BOARDS);
        others = others.size() > 1 ? best(others, BOARDS_FOR_A_TIE) : others;
        return !others.isEmpty() && rightAnswers(others.get(0), BOARDS) == BOARDS
                ? Optional.of(others.get(0))
                : Optional.empty();
    }

    /** The games with the most right answers. One right answer may be chance, so it takes two. */
    private List<Game> best(List<Game> games, int count) throws IOException {
        TreeMap<Integer, List<Game>> byScore = new TreeMap<>(Map.of(1, new ArrayList<>()));
        try (Runner runner = program.fastRunner()) {
            for (Game game : games) {
                byScore.computeIfAbsent(rightAnswers(game, count, runner), score -> new ArrayList<>())
                        .add(game);
            }
        }
        return byScore.lastKey() > 1 ? byScore.lastEntry().getValue() : List.of();
    }

    private int rightAnswers(Game game, int count) throws IOException {
        try (Runner runner = program.fastRunner()) {
            return rightAnswers(game, count, runner);
        }
    }

    /** On boards with different answers above 1, because a program that reads nonsense often prints -1, 0 or 1. */
    private int rightAnswers(Game game, int count, Runner runner) throws IOException {
        CaseGenerator generator = new CaseGenerator(catalog, game, 0);
        RandomGenerator random = new SplittableRandom(0);
        Set<Answer> answers = new HashSet<>();
        int right = 0;
        for (int draw = 0; draw < MOST_DRAWS && answers.size() < (right == 0 ? PATIENCE : count); draw++) {
            Optional<TestCase> board = generator
                    .examiner()
                    .anyBoard(SMALLEST_SIZE + draw % SIZES, random)
                    .map(generator::solve);
            if (board.isPresent()
                    && board.get().expected() > 1
                    && answers.add(board.get().answer())) {
                TrialResult result = Trial.of(
                                board.get(), runner.run(game.format(board.get().scenario()), LIMIT))
                        .result();
                if (result.brokeALimit()) {
                    break;
                }
                right += result == TrialResult.CORRECT ? 1 : 0;
            }
        }
        return right;
    }

    /** The games whose id is a word of the file's name, or whose problem number or title is in its path or its text. */
    private static List<Game> namedBy(Solution solution, List<Game> games) throws IOException {
        if (solution.file().isEmpty() || solution.command().isPresent()) {
            return List.of();
        }
        Path file = solution.file().get();
        List<String> words = List.of(
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).split("[^a-z]+"));
        String text = compact(file + TextFiles.decode(Files.readAllBytes(file)));
        return games.stream()
                .filter(game -> words.contains(game.id())
                        || game.aliases().stream()
                                .anyMatch(alias -> Pattern.compile(
                                                "(?<![0-9])" + Pattern.quote(compact(alias)) + "(?![0-9])")
                                        .matcher(text)
                                        .find()))
                .toList();
    }

    private static String compact(String text) {
        return text.replaceAll("[ _]", "").toLowerCase(Locale.ROOT);
    }
}
