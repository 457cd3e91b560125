package io.sharkreplay.game.baby;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Story;
import io.sharkreplay.testing.Samples;
import org.junit.jupiter.api.Test;

class BabyRulesTest {
    private static Story given(String... rows) {
        return Story.given(rows.length + "\n" + String.join("\n", rows));
    }

    @Test
    void withNothingToEatTheAnswerIsZero() {
        given("9 2", "3 0").whenPlayed().then("#").thenAnswers(0);
    }

    @Test
    void itSwimsACellATurnAndEatsOnArrival() {
        given("9 0 1", "0 0 0", "0 0 0")
                .whenPlayed()
                .then("#", "1: #1 moved RIGHT (0,0)->(0,1)", "2: #1 moved RIGHT (0,1)->(0,2)", "2: #1 ate 1 at (0,2)")
                .thenAnswers(2);
    }

    @Test
    void itPassesAFishOfItsOwnSizeWithoutEatingIt() {
        given("9 2 1", "3 3 3", "0 0 0")
                .whenPlayed()
                .then("ate", "2: #1 ate 1 at (0,2)")
                .thenAnswers(2);
    }

    @Test
    void itGoesRoundALargerFish() {
        given("9 3 1", "0 0 0", "0 0 0").whenPlayed().thenAnswers(4);
    }

    @Test
    void aWalledOffFishIsLeft() {
        given("9 0 3", "0 3 1", "0 0 3").whenPlayed().thenAnswers(0);
    }

    @Test
    void nearestMeansByPathAndNotAsTheCrowFlies() {
        given("9 3 1 0", "0 3 0 0", "0 0 0 0", "1 0 0 0").whenPlayedTo(3).then("ate", "3: #1 ate 1 at (3,0)");
    }

    @Test
    void ofEquallyNearFishTheTopmostWinsOverTheLeftmost() {
        given("0 0 0", "0 9 1", "0 1 0").whenPlayedTo(1).then("ate", "1: #1 ate 1 at (1,2)");
        given("0 0 1", "0 9 0", "1 0 0").whenPlayedTo(2).then("ate", "2: #1 ate 1 at (0,2)");
    }

    @Test
    void ofTheTopmostTheLeftmostWins() {
        given("1 0 1", "0 9 0", "0 0 0").whenPlayedTo(2).then("ate", "2: #1 ate 1 at (0,0)");
    }

    @Test
    void itGrowsAfterAsManyMealsAsItsSizeAndCountsAnew() {
        given("9 1 1", "2 2 2", "6 6 6").whenPlayed().then("grew", "2: #1 grew to 3", "5: #1 grew to 4");
    }

    @Test
    void theStartingCellIsPlainWater() {
        given("1 9 1", "6 6 6", "0 0 0").whenPlayed().thenAnswers(3);
    }

    @Test
    void growthHasNoCap() {
        assertThat(Story.given(Samples.text("baby/past-size-nine"))
                        .whenPlayed()
                        .world()
                        .sharkSize(1))
                .isEqualTo(10);
    }

    @Test
    void theRouteIsFoundBackwardsFromTheFishInTheOrderUpLeftRightDown() {
        given("9 0", "0 1")
                .whenPlayed()
                .then("moved", "1: #1 moved RIGHT (0,0)->(0,1)", "2: #1 moved DOWN (0,1)->(1,1)");
        given("1 0", "0 9").whenPlayed().then("moved", "1: #1 moved UP (1,1)->(0,1)", "2: #1 moved LEFT (0,1)->(0,0)");
    }
}
