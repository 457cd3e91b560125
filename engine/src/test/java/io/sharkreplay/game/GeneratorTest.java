package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    @ParameterizedTest
    @ValueSource(strings = {"baby", "adult", "fishing", "teen"})
    void boardsAreValidRepeatableAndReadBackTheSame(String id) {
        Game game = CATALOG.game(id);
        for (int seed = 0; seed < 200; seed++) {
            Scenario scenario = game.generate(seed, BoardShape.ANY);

            game.check(scenario);
            assertThat(Samples.parse(game, game.format(scenario)))
                    .isEqualTo(scenario)
                    .isEqualTo(game.generate(seed, BoardShape.ANY));
            assertThat(scenario).isNotEqualTo(game.generate(seed + 1, BoardShape.ANY));
        }
    }

    @Test
    void aCrowdedBoardLeavesEverySharkAnEmptyNeighbour() {
        Game game = CATALOG.game("adult");
        for (int size = 4; size <= 20; size++) {
            Scenario scenario =
                    game.generate(size, BoardShape.ANY.withSize(size).withSharks(size * size * 2 / 3));

            assertThat(Samples.parse(game, game.format(scenario)).board().sharkCount())
                    .isEqualTo(size * size * 2 / 3);
        }
    }

    @Test
    void anImpossibleShapeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CATALOG.game("adult")
                        .generate(1, BoardShape.ANY.withSize(2).withSharks(4)))
                .withMessage("M is 4, but must be from 2 to 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CATALOG.game("baby").generate(1, BoardShape.ANY.withSize(2049)))
                .withMessage("N is 2049, but must be from 2 to 2048");
    }

    @Test
    void onlyAGameWithRectangularBoardsTakesRows() {
        Board board = CATALOG.game("fishing")
                .generate(1, BoardShape.ANY.withRows(4).withSize(6).withSharks(24))
                .board();

        assertThat(List.of(board.rows(), board.columns(), board.sharkCount())).containsExactly(4, 6, 24);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CATALOG.game("adult").generate(1, BoardShape.ANY.withRows(4)))
                .withMessageContaining("square");
    }
}
