package io.sharkreplay.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.fireball.Fireballs;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.World;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    /** The sides give cell numbers of one to four digits of the sort. */
    @ParameterizedTest
    @ValueSource(ints = {4, 8, 9, 64, 65, 600})
    void piecesAreGroupedByRisingCellAndKeepTheirOrder(int side) {
        LayeredGame game = new Fireballs();
        Scenario scenario = Samples.parse(game, side + " 0 1");
        World world = new World(scenario.board());
        Turn turn = new Turn(game.input(), scenario, world, world, null);
        SplittableRandom random = new SplittableRandom(side);
        int[] cells = random.ints(100, 0, side * side).toArray();
        for (int mass = 1; mass <= 300; mass++) {
            turn.put(Fireballs.BALLS, cells[random.nextInt(cells.length)], mass, 1, Heading.UP.code());
        }

        TreeMap<Integer, List<Piece>> expected = turn.pieces(Fireballs.BALLS).stream()
                .collect(Collectors.groupingBy(Piece::cell, TreeMap::new, Collectors.toList()));
        assertThat(turn.piecesByCell(Fireballs.BALLS)).containsExactlyElementsOf(expected.values());
    }
}
