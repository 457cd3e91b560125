package io.sharkreplay.game.firestorm;

import io.sharkreplay.rules.ModelCheck;
import org.junit.jupiter.api.Test;

class GlacierTest {
    @Test
    void everyTurnIsThatOfFirestormsModelWithShiftedQuadrants() {
        ModelCheck.assertAgrees(
                new Glacier(),
                in -> FirestormTest.model(in, (row, col, side) -> {
                    int half = side / 2;
                    if (row < half) {
                        return col < half ? new int[] {row, col + half} : new int[] {row + half, col};
                    }
                    return col < half ? new int[] {row - half, col} : new int[] {row, col - half};
                }));
    }

    @Test
    void eachTwinIsAKnownMistakeOfTheOther() {
        ModelCheck.assertTwins(new Firestorm(), new Glacier(), "twin-rotation");
    }
}
