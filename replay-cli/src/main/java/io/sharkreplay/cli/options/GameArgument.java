package io.sharkreplay.cli.options;

import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.GameGuesser;
import io.sharkreplay.judge.program.CannotRunException;
import io.sharkreplay.judge.program.CompileException;
import io.sharkreplay.judge.program.Solution;
import io.sharkreplay.judge.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of {@code check} or {@code compare}, split into the game and the rest. A game's name may take several words,
 * and may be left out.
 */
public record GameArgument(Optional<Game> game, List<Path> rest) {
    /** The first words are the game if they name one. So is the last word, unless it is a file. */
    public static GameArgument split(Catalog catalog, @Nullable String first, List<Path> others) {
        List<String> words = Stream.concat(
                        Stream.ofNullable(first), others.stream().map(Path::toString))
                .toList();

        for (int count = words.size(); count > 0; count--) {
            Optional<Game> named = find(catalog, String.join(" ", words.subList(0, count)));
            if (named.isPresent()) {
                return new GameArgument(named, others.subList(count - 1, others.size()));
            }
        }
        List<Path> all = words.stream().map(Path::of).toList();
        int last = all.size() - 1;
        Optional<Game> atEnd =
                last > 0 && !Files.exists(all.get(last)) ? find(catalog, words.get(last)) : Optional.empty();
        return new GameArgument(atEnd, atEnd.isPresent() ? all.subList(0, last) : all);
    }

    /** Whether the word can only be meant as a file: it is one, or it is written like one. */
    public static boolean isFile(Path word) {
        return Files.exists(word) || Toolchain.of(word).isPresent() || word.getParent() != null;
    }

    /**
     * The one of these games that the solutions are for. The first solution that tells decides, and a note says so.
     *
     * @param example the command to type if none does, with {@code GAME} in it
     */
    public static Game guess(
            Catalog catalog, List<Game> games, List<Solution> solutions, String example, Terminal terminal)
            throws IOException {
        List<Game> possible = games;
        for (Solution solution : solutions) {
            try {
                List<Game> best = GameGuesser.guess(catalog, games, solution);
                if (best.size() == 1) {
                    terminal.note(Messages.get(
                            "check.guessedGame",
                            solution.name(),
                            best.get(0).title(),
                            best.get(0).id()));
                    return best.get(0);
                }
                possible = best.isEmpty() ? possible : best;
            } catch (CompileException | CannotRunException e) {
                if (solutions.size() == 1) {
                    terminal.error(String.valueOf(e.getMessage()));
                }
            }
        }
        throw new UsageException(
                "check.whichGame",
                example,
                possible.stream()
                        .map(game -> game.id() + " (" + game.title() + ")")
                        .collect(joining(", ")));
    }

    private static Optional<Game> find(Catalog catalog, String name) {
        try {
            return Optional.of(catalog.game(name));
        } catch (IllegalArgumentException noSuchGame) {
            return Optional.empty();
        }
    }
}
