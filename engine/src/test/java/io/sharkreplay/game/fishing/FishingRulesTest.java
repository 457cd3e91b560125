package io.sharkreplay.game.fishing;

import io.sharkreplay.game.ResumedPlaysTest;
import io.sharkreplay.game.Story;
import io.sharkreplay.testing.Samples;
import org.junit.jupiter.api.Test;

class FishingRulesTest {
    @Test
    void fromAWrongWorldTheReferenceFollowsThePlainRules() {
        ResumedPlaysTest.assertTheReferenceGoesOnAs(FishingKing.solver("plain", false, FishingPlainPlay::new));
    }

    @Test
    void theAnglerTakesOnlyTheTopmostOfAColumnAndBeforeItSwims() {
        Story.given("3 2 2\n3 1 0 1 9\n2 1 1 3 4\n")
                .whenPlayed()
                .then("caught", "1: #2 caught at (1,0)")
                .then("moved")
                .thenAnswers(4);
    }

    @Test
    void threeIsRightAndASharkThatStopsAtAWallStillFacesIt() {
        Story.given("2 4 1\n1 2 2 3 5\n")
                .whenPlayedTo(2)
                .then("moved", "1: #1 moved RIGHT (0,1)->(0,3)", "2: #1 moved LEFT (0,3)->(0,1)");
    }

    @Test
    void aWholeLapTurnsASharkThatHadItsBackToAWall() {
        Story.given("3 2 1\n1 2 4 2 5\n").whenPlayedTo(1).then("moved", "1: #1 moved UP (0,1)->(0,1)");
    }

    @Test
    void sharksThatCrossDoNotFight() {
        Story.given("2 4 2\n1 3 1 3 5\n1 4 1 4 6\n").whenPlayedTo(1).then("eaten");
    }

    @Test
    void theLargestOfACrowdEatsAllOthersAndDoesNotGrow() {
        Story story = Story.given(Samples.text("fishing/three-meet")).whenPlayed();

        story.then("eaten", "1: #2 eaten by #4 at (2,2)", "1: #3 eaten by #4 at (2,2)")
                .then("5: scored", "5: scored 9");
    }

    @Test
    void theHighestSpeedsAndSizesNeitherOverflowNorTakeLong() {
        String board = "2 3 3\n1 1 1000000000 1 1000000000\n1 2 1000000000 1 999999999\n1 3 999999999 2 999999998\n";

        Story.given(board)
                .whenPlayed()
                .then("1: #3 moved", "1: #3 moved DOWN (0,2)->(1,2)")
                .thenAnswers(2_999_999_997L);
    }
}
