package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.replay.AimedBoards;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.replay.Difference;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds a solver against the reference on the boards of {@code shark compare}. */
@NullMarked
class NextDoorSolverTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final Game GAME = CATALOG.game("baby");

    static Stream<Scenario> boards() {
        return AimedBoards.stream(CATALOG, GAME, 1).limit(300);
    }

    /** This solver stops early on purpose. Of a correct one, assert that there is no difference at all. */
    @ParameterizedTest
    @MethodSource("boards")
    @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itIsRightForAsLongAsItPlays(Scenario board) throws IOException {
        Simulation mine = new Simulation(GAME, new NextDoorSolver(), board);

        Comparison comparison = Differ.compare(CATALOG.simulate(board), mine);

        assertEquals(
                Optional.empty(),
                comparison.difference().filter(found -> found.kind() != Difference.Kind.B_STOPS_EARLIER),
                () -> "on this board:\n" + GAME.format(board));
    }
}
