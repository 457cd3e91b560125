package io.sharkreplay.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
    private final Board board = Board.builder(3, 2)
            .fish(new byte[] {0, 5, 0, 0, 0, 0, 0, 0, 0})
            .shark(1, 0, Direction.UP, 2)
            .shark(2, 8, Direction.UP, 2)
            .build();
    private final World world = new World(board);

    @Test
    void itTakesWhatNoRuleAllows() {
        world.moved(1, 4, 8, Direction.LEFT);
        world.ate(1, 1, 99);
        world.evicted(2, 0, WorldView.NO_CELL);
        world.evicted(2, 1, 3);
        world.smellLaid(2, 4, 7);

        assertThat(world.sharkCell(1)).isEqualTo(8);
        assertThat(world.fishAt(1)).isZero();
        assertThat(world.sharksLeft()).isEqualTo(1);
        assertThat(world.smellOwner(4)).isEqualTo(2);
    }

    @Test
    void itRejectsWhatItCannotHoldAndStaysAsItWas() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.moved(1, 0, 9, Direction.UP))
                .withMessage("cell 9 is off the board");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.smellLaid(3, 0, 1))
                .withMessage("there is no shark 3");
        assertThatIllegalArgumentException().isThrownBy(() -> world.evicted(1, 3, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> world.ate(0, 1, 5));

        assertThat(world).isEqualTo(new World(board));
    }

    @Test
    void aSmellAgesWithTheTurnsAndOnlyAnEventRemovesIt() {
        world.smellLaid(1, 4, 1);
        world.beginTurn();
        world.beginTurn();
        assertThat(world.smellOwner(4)).isEqualTo(1);
        assertThat(world.smellTurnsLeft(4)).isEqualTo(-1);

        world.smellDecayed(1, 4);
        assertThat(world.smellOwner(4)).isZero();
    }

    @Test
    void aCopyIsEqualAndIndependent() {
        world.smellLaid(1, 4, 3);
        World copy = world.copy();
        assertThat(copy).isEqualTo(world).hasSameHashCodeAs(world);

        world.smellLaid(1, 4, 2);
        assertThat(copy).isNotEqualTo(world);
        assertThat(copy.smellTurnsLeft(4)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"40, 1", "40, 50", "200, 1", "200, 7", "200, 5000"})
    void smellsKeepTheOrderOfLayingThroughAnyChurnHoweverSeldomTheyAreLookedAt(int size, int stepsPerLook) {
        World large =
                new World(Board.builder(size, 1).shark(1, 0, Direction.UP, 0).build());
        Map<Integer, Integer> model = new LinkedHashMap<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int step = 1; step <= 50_000; step++) {
            int kind = random.nextInt(6);
            int cell = kind == 0 ? model.keySet().stream().findFirst().orElse(0) : random.nextInt(1600);
            model.remove(cell);
            if (kind <= 1) {
                large.smellDecayed(1, cell);
            } else {
                large.smellLaid(1, cell, step);
                model.put(cell, step);
            }
            if (step % stepsPerLook == 0) {
                int other = random.nextInt(1600);
                assertThat(large.smellTurnsLeft(other)).isEqualTo(model.getOrDefault(other, 0));
                assertThat(large.oldestSmell())
                        .isEqualTo(model.keySet().stream().findFirst().orElse(WorldView.NO_CELL));
            }
        }

        WorldState.Smells smells = large.state().smells();
        assertThat(smells.cells()).containsExactly(model.keySet().toArray(Integer[]::new));
        assertThat(smells.turnsLeft()).containsExactly(model.values().toArray(Integer[]::new));
    }

    @Test
    void theWaysWithoutSmellStopAtTheEdgesOfAnyShape() {
        World wide =
                new World(Board.builder(2, 3, 1).shark(1, 0, Direction.UP, 0).build());
        wide.smellLaid(1, 4, 1);

        assertThat(IntStream.range(0, 6).map(wide::waysWithoutSmell))
                .containsExactly(2 + 8, 4 + 8, 2 + 4, 1, 1 + 4 + 8, 1);
    }
}
