package io.sharkreplay.game.adult;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Story;
import io.sharkreplay.testing.Samples;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AdultRulesTest {
    private static final String ENDS_AT_1001 =
            "3 2 995/2 0 0/0 1 0/0 0 0/2 2/1 4 2 3/4 2 3 1/4 2 3 1/2 4 3 1/4 2 1 3/4 1 2 3/4 1 2 3/3 2 1 4"
                    .replace('/', '\n');

    /** Each shark has one order for all facings, in the letters U, D, L and R. Rows are parted by slashes. */
    private static Story given(String rows, int smellTurns, String... orders) {
        String preferences = Arrays.stream(orders)
                .map(order -> order.chars()
                        .mapToObj(way -> "UDLR".indexOf(way) + 1 + " ")
                        .collect(Collectors.joining()))
                .map(order -> (order + "\n").repeat(4))
                .collect(Collectors.joining());
        return Story.given("%d %d %d\n%s\n%s\n%s"
                .formatted(
                        rows.split("/", -1).length,
                        orders.length,
                        smellTurns,
                        rows.replace('/', '\n'),
                        "1 ".repeat(orders.length),
                        preferences));
    }

    @Test
    void inTurnZeroEverySharkLaysItsSmell() {
        given("1 0/0 2", 3, "UDLR", "UDLR").whenPlayedTo(0).then("#", "0: #1 laid 3 at (0,0)", "0: #2 laid 3 at (1,1)");
    }

    @Test
    void aSharkSkipsTheEdgeAndSmellsAndTakesItsFirstCleanCell() {
        given("1 2 0/0 0 0/0 0 0", 3, "URDL", "LURD")
                .whenPlayedTo(1)
                .then("moved", "1: #1 moved DOWN (0,0)->(1,0)", "1: #2 moved RIGHT (0,1)->(0,2)");
    }

    @Test
    void theOrderDependsOnTheWayItLastMoved() {
        String always = "1 2 3 4\n".repeat(4);
        String rightThenDown = "4 1 2 3\n" + "1 2 3 4\n".repeat(2) + "2 4 1 3\n";
        Story.given("4 2 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n1 1\n" + rightThenDown + always)
                .whenPlayedTo(2)
                .then("#1 moved", "1: #1 moved RIGHT (0,0)->(0,1)", "2: #1 moved DOWN (0,1)->(1,1)");
    }

    @Test
    void withNoCleanCellItReturnsOntoItsOwnSmell() {
        given("1 2/0 0", 5, "RDLU", "LDRU")
                .whenPlayedTo(2)
                .then("2: #1", "2: #1 moved UP (1,0)->(0,0)", "2: #1 laid 5 at (0,0)");
    }

    @Test
    void sharksChooseAtOnceAndTheLowestOfACrowdStays() {
        given("0 3 0/2 0 4/0 1 0", 2, "UDLR", "RUDL", "DULR", "LUDR")
                .whenPlayed()
                .then(
                        "evicted",
                        "1: #2 evicted by #1 at (1,1)",
                        "1: #3 evicted by #1 at (1,1)",
                        "1: #4 evicted by #1 at (1,1)")
                .then("1: #2", "1: #2 moved RIGHT (1,0)->(1,1)", "1: #2 evicted by #1 at (1,1)")
                .thenAnswers(1);
    }

    @Test
    void anEvictedSharksSmellRemains() {
        Story story = given("1 0 2/0 0 0/0 0 0", 4, "RUDL", "LUDR").whenPlayed();

        assertThat(story.world().smellOwner(2)).isEqualTo(2);
        assertThat(story.world().smellTurnsLeft(2)).isEqualTo(3);
    }

    @Test
    void aSmellBlocksInItsLastTurnAndDecaysAfterTheMoves() {
        given("1 2 0/0 0 0/0 0 0", 1, "RDLU", "RDLU")
                .whenPlayedTo(1)
                .then("1: #1", "1: #1 moved DOWN (0,0)->(1,0)", "1: #1 decayed at (0,0)", "1: #1 laid 1 at (1,0)");
    }

    @Test
    void aSmellThatRunsOutDecaysEvenIfItIsLaidAgainInThatTurn() {
        given("1 2/0 0", 2, "DRLU", "DRLU")
                .whenPlayedTo(2)
                .then("2: #1", "2: #1 moved UP (1,0)->(0,0)", "2: #1 decayed at (0,0)", "2: #1 laid 2 at (0,0)");
    }

    @Test
    void aSmellLaidAgainDoesNotDecayAtItsOldTime() {
        given("1 2/0 0", 3, "DRLU", "DRLU").whenPlayedTo(9).then("decayed");
    }

    @Test
    void turn1000CountsAndTurn1001DoesNot() {
        Story.given(Samples.text("adult/ends-at-1000")).whenPlayed().thenAnswers(1000);
        Story.given(ENDS_AT_1001).whenPlayed().thenAnswers(-1);
    }

    @Test
    void theLimitCanBeMoved() {
        AdultShark game = new AdultShark();
        var oneTurnLonger = Samples.parse(ENDS_AT_1001);

        assertThat(new Simulation(game, game.solvers().get(0), oneTurnLonger, 5000).finish())
                .isEqualTo(Outcome.finished(1001));
    }
}
