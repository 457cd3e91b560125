package io.sharkreplay.game.rain;

import io.sharkreplay.rules.ModelCheck;
import org.junit.jupiter.api.Test;

class TreeTycoonTest {
    @Test
    void everyTurnIsThatOfRainsModelWithOtherDirections() {
        int[][] anticlockwiseFromRight = {{0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}};
        ModelCheck.assertAgrees(new TreeTycoon(), in -> RainTest.model(in, anticlockwiseFromRight));
    }

    @Test
    void eachTwinIsAKnownMistakeOfTheOther() {
        ModelCheck.assertTwins(new Rain(), new TreeTycoon(), "twin-directions");
    }
}
