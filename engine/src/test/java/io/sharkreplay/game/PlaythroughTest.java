package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.testing.Golden;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs as text, so that a change of behaviour shows as a readable diff. */
class PlaythroughTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "baby/tie",
                "baby/walled-off",
                "adult/three-in-one-cell",
                "fishing/three-meet",
                "teen/over-at-once"
            })
    void theReferencePlays(String sample) throws IOException {
        Story story = Story.given(Samples.text(sample)).whenPlayed();

        story.thenAnswers(Samples.answer(sample));
        Golden.assertMatches(sample, Samples.text(sample) + "\n" + String.join("\n", story.lines()) + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult"})
    void eachKnownMistakeShowsOnSomeSmallBoard(String id) throws IOException {
        Game game = CATALOG.game(id);
        Stream<Scenario> samples = Samples.names(id).stream().map(Samples::scenario);
        List<Scenario> boards = Stream.concat(
                        IntStream.range(0, 200).mapToObj(seed -> game.generate(seed, BoardShape.ANY.withSize(3))),
                        samples)
                .toList();
        StringBuilder text = new StringBuilder();
        for (Solver solver : game.solvers()) {
            String shown = firstDifference(game, solver, boards);
            assertThat(shown.isEmpty()).as(solver.name()).isNotEqualTo(solver.isKnownMistake());
            text.append(shown);
        }
        Golden.assertMatches(id + "/mistakes", text.toString());
    }

    private static String firstDifference(Game game, Solver solver, List<Scenario> boards) throws IOException {
        for (Scenario board : boards) {
            Optional<Difference> found = Differ.compare(CATALOG.simulate(board), new Simulation(game, solver, board))
                    .difference();
            if (found.isPresent()) {
                List<String> rows = game.format(board)
                        .lines()
                        .limit(board.board().size() + 1)
                        .toList();
                int turn = found.get().turn();
                return "%s: %s on %s\n  right: %s\n  wrong: %s\n\n"
                        .formatted(
                                solver.name(),
                                found.get(),
                                String.join(" / ", rows),
                                turn(board, Solver.REFERENCE, turn),
                                turn(board, solver.name(), turn));
            }
        }
        return "";
    }

    private static String turn(Scenario board, String solver, int turn) {
        Story story = Story.given(board, solver).whenPlayed();
        String prefix = turn + ": ";
        List<String> lines = story.lines().stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
        return lines + ", ends " + story.outcome().ending() + " at turn "
                + story.world().turn();
    }
}
