package io.sharkreplay.game.teen;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Story;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeenRulesTest {
    private static final String REST = "5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 8})
    void aFirstFishThatFacesAWallIsTheOnlyMealButTheFishStillSwim(int facing) {
        Story story = Story.given("4 " + facing + " 1 5 2 5 3 5\n" + REST).whenPlayed();

        story.then("ate", "0: #1 ate fish 4 at (0,0)")
                .then("fish 1 swam", "1: fish 1 swam DOWN (0,1)->(1,1)")
                .thenAnswers(4);
        assertThat(story.world().turn()).isEqualTo(1);
    }

    @Test
    void aFishTurnsAnticlockwisePastWallsAndTheSharkAndTheOneItPushesKeepsItsFacing() {
        Story.given("4 1 1 1 2 5 3 5\n" + REST)
                .whenPlayed()
                .then("fish 1 swam", "1: fish 1 swam DOWN_LEFT (0,1)->(1,0)")
                .then("fish 5 swam", "1: fish 5 swam DOWN_LEFT (0,1)->(1,0)")
                .then("(1,0)->(0,1)", "1: fish 5 pushed (1,0)->(0,1)", "1: fish 1 pushed (1,0)->(0,1)");
    }

    @Test
    void theReasonsGiveTheAnswerAsTheBestScoreBehindEachChoice() {
        Scenario board = Samples.scenario("teen/long-line");
        Simulation run = CATALOG.simulate(board);
        List<String> choices = new ArrayList<>();
        while (run.advance()) {
            List<String> lines = CATALOG.game("teen").explain(board, run.world(), 1);
            choices.add(lines.get(lines.size() - 1));
        }

        assertThat(choices.subList(0, run.world().turn() - 1))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("It eats") && line.endsWith(" 92."));
        assertThat(choices.get(run.world().turn() - 1)).endsWith("the run ends with the score 92.");
    }

    @Test
    void aWrongRunsFishThatFacesNowhereHasNoReasons() {
        Scenario board = Samples.scenario("teen/long-line");
        Simulation run = CATALOG.simulate(board);
        run.advance();
        World wrong = run.world().copy();
        wrong.fishMoved(1, 5, 5, Heading.NONE);

        assertThat(CATALOG.game("teen").explain(board, wrong, 1)).isEmpty();
    }
}
