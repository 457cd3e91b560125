package io.sharkreplay.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the engine derives from a game's declaration. */
class LayeredGameTest {
    static Stream<Named<LayeredGame>> games() {
        return Samples.CATALOG.games().stream()
                .filter(LayeredGame.class::isInstance)
                .map(game -> Named.of(game.id(), (LayeredGame) game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fireball  | 3 0 1                               | 1 | N is 3, but must be from 4 to 2048
            fireball  | 4 17 1                              | 1 | M is 17, but must be from 0 to 16
            fireball  | 4 0 1000001                         | 1 | K is 1000001
            fireball  | 4 1 1/5 1 1 1 0                     | 2 | r is 5, but must be from 1 to 4
            fireball  | 4 1 1/1 1 1 1 8                     | 2 | d is 8, but must be from 0 to 7
            fireball  | 4 2 1/2 3 1 1 0/2 3 5 1 0           | 3 | pieces 1 and 2 of the list both start at r = 2, c = 3
            fireball  | 4 2 1/2 3 1 1 0                     | 2 | ends before the line "r c m s d" of piece 2 of 2
            rain      | 2 1/0 0/0 -1/1 1                    | 3 | in column 2, A is -1
            rain      | 2 2/0 0/0 0/1 1/0 1                 | 5 | d is 0, but must be from 1 to 8
            rain      | 2 1/0 0/0 0 0/1 1                   | 3 | row 2 of 2 has 3 numbers, but needs 2
            tornado   | 4                                   | 1 | N is 4, but must be odd
            tornado   | 3/1 1 1/1 7 1/1 1 1                 | 3 | column 2 of this row is 7
            firestorm | 12 1                                | 1 | N is 12, but must be from 2 to 11
            firestorm | 2 2/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 3 | 6 | L is 3, but must be from 0 to 2
            firestorm | 2 2/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1   | 6 | has 1 number, but needs 2
            """)
    void badInputGetsItsLineAndItsCause(String game, String text, int line, String cause) {
        assertThatThrownBy(() -> Samples.parse(Samples.CATALOG.game(game), text.replace('/', '\n')))
                .cause()
                .isInstanceOfSatisfying(
                        InputException.class, error -> assertThat(error.line()).isEqualTo(line))
                .hasMessageContaining(cause);
    }

    @Test
    void aValueThatOverflowsIsAnErrorAndNoAnswer() {
        Scenario board =
                Samples.parse(Samples.CATALOG.game("tornado"), "3\nX X X\nX 0 X\nX X X".replace("X", "1000000000"));
        assertThatThrownBy(() -> Samples.CATALOG.simulate(board).finish())
                .hasMessageContaining("lost")
                .hasMessageContaining("2147483647");
    }

    @ParameterizedTest
    @MethodSource("games")
    void aimedBoardsAndTheirReductionsKeepToTheContestsLimits(LayeredGame game) {
        for (BoardFamily family : game.examiner().families()) {
            Scenario board = family.draw().apply(new SplittableRandom(1));
            assertThat(Input.of(game.input(), board).isValid(true))
                    .as(family.name())
                    .isTrue();
            for (Scenario simpler : family.share() > 2 ? game.examiner().reductions(board) : List.<Scenario>of()) {
                assertThat(Samples.parse(game, game.format(simpler)))
                        .isEqualTo(simpler)
                        .isNotEqualTo(board);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everySituationAndEveryMistakeShowsOnItsOwnFamily(LayeredGame game) {
        Examiner examiner = game.examiner();
        List<Scenario> boards = examiner.families().stream()
                .filter(family -> family.share() > 2)
                .flatMap(family ->
                        IntStream.range(0, 2).mapToObj(seed -> family.draw().apply(new SplittableRandom(seed))))
                .toList();
        assertThat(boards.stream().<Situation>flatMap(board -> examiner.situationsIn(board).stream()))
                .containsAll(examiner.situations());
        for (Solver mistake : game.solvers().subList(1, game.solvers().size())) {
            assertThat(boards)
                    .as(mistake.name())
                    .anyMatch(board -> !new Simulation(game, mistake, board)
                            .finish()
                            .equals(Samples.CATALOG.simulate(board).finish()));
            assertThat(examiner.ruleBrokenBy(mistake)).isPresent();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void theReasonsOfEveryTurnAreWholeSentencesAndChangeNothing(LayeredGame game) {
        for (BoardFamily family : game.examiner().families().stream()
                .filter(family -> family.share() > 2)
                .toList()) {
            Scenario board = family.draw().apply(new SplittableRandom(2));
            Simulation run = Samples.CATALOG.simulate(board);
            while (run.advance() && run.world().turn() < 10) {
                World before = run.world().copy();
                List<Reason> reasons = new ArrayList<>(game.reasons(board, run.world()));
                reasons.addAll(game.reasonsForAnswer(board, run.world()));
                assertThat(reasons)
                        .isNotEmpty()
                        .noneMatch(reason -> reason.text().contains("{"));
                assertThat(run.world()).isEqualTo(before);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyTextHasAKoreanOne(LayeredGame game) {
        Map<String, String> korean = game.texts().in(Locale.KOREAN);
        assertThat(korean.keySet()).isEqualTo(game.texts().in(Locale.ROOT).keySet());
        game.texts().in(Locale.ROOT).forEach((key, english) -> {
            if (english.matches(".*[a-z]{3}.*")) {
                assertThat(korean.get(key)).as(key).containsPattern("[가-힣]");
            }
        });
    }

    @ParameterizedTest
    @MethodSource("games")
    void aScenarioThatNoInputGivesIsRefused(LayeredGame game) {
        Scenario board = game.generate(3, BoardShape.ANY);
        game.check(board);
        int[] otherSize = board.rules();
        otherSize[0] += 2;
        for (Scenario foreign : List.of(
                new Scenario(game.id(), board.board()),
                new Scenario(game.id(), board.board(), otherSize),
                new Scenario(game.id(), board.board(), Arrays.copyOf(board.rules(), board.rules().length + 1)),
                new Scenario(game.id(), Samples.scenario("baby/tie").board(), board.rules()))) {
            assertThatThrownBy(() -> game.check(foreign)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aGeneratedBoardHasTheShapeAskedForOrIsRefused() {
        Game fireballs = Samples.CATALOG.game("fireball");
        assertThat(fireballs.generate(1, BoardShape.ANY.withTurns(1234)).rules())
                .endsWith(1234);
        for (String game : List.of("tornado", "baby")) {
            assertThatThrownBy(() -> Samples.CATALOG.game(game).generate(1, BoardShape.ANY.withTurns(5)))
                    .hasMessageContaining("no number of turns");
        }
        assertThat(fireballs.format(fireballs.generate(1, BoardShape.ANY.withSharks(3000))))
                .startsWith("55 3000 ");
        assertThatThrownBy(
                        () -> fireballs.generate(1, BoardShape.ANY.withSize(4).withSharks(17)))
                .hasMessageContaining("from 0 to 16");
        assertThatThrownBy(() -> Samples.CATALOG.game("firestorm").generate(1, BoardShape.ANY.withSize(12)))
                .hasMessageContaining("8 and 16");
        assertThatThrownBy(() -> Samples.CATALOG.game("rain").generate(1, BoardShape.ANY.withSharks(2)))
                .hasMessageContaining("no pieces");
    }
}
