package io.sharkreplay.game.adult;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.ResumedPlaysTest;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.solvers.BuiltInSolver;
import io.sharkreplay.replay.Comparison;
import io.sharkreplay.replay.Differ;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of the two tuned plays a board gets must never show, since their events are in every recorded file. */
class AdultPlaysTest {
    private static final AdultShark GAME = new AdultShark();

    @ParameterizedTest
    @CsvSource({"2, 2, 1, 20", "3, 6, 2, 60", "7, 30, 1000, 60", "20, 200, 5, 10", "70, 3000, 3, 2", "150, 2000, 40, 1"
    })
    void bothEmitTheSameEventsInTheSameOrder(int size, int sharks, int smellTurns, int boards) throws IOException {
        for (int seed = 0; seed < boards; seed++) {
            Scenario board = GAME.generate(
                    seed, BoardShape.ANY.withSize(size).withSharks(sharks).withSmellTurns(smellTurns));
            Simulation small = run(board, AdultSmallBoardPlay::new);
            Simulation large = run(board, AdultLargeBoardPlay::new);
            TurnEvents ofSmall = new TurnEvents(size);
            TurnEvents ofLarge = new TurnEvents(size);
            while (large.advance(ofLarge)) {
                small.advance(ofSmall);
            }

            assertThat(ofLarge.size()).isGreaterThan(sharks);
            assertThat(ofLarge.sameSequenceAs(ofSmall)).as("seed %d", seed).isTrue();
            assertThat(Differ.compare(run(board, AdultPlainPlay::new), run(board, AdultLargeBoardPlay::new))
                            .verdict())
                    .isEqualTo(Comparison.Verdict.IDENTICAL);
        }
    }

    @Test
    void fromAWrongWorldTheReferenceFollowsThePlainRules() {
        ResumedPlaysTest.assertTheReferenceGoesOnAs(AdultShark.solver("plain", false, AdultPlainPlay::new));
    }

    private static Simulation run(Scenario board, BiFunction<Scenario, WorldView, Solver.Play> play) {
        return new Simulation(GAME, new BuiltInSolver(AdultShark.ID, "play", false, play), board, 120);
    }
}
