package io.sharkreplay.game.adult;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.text.Messages;

/** What a correct run of Adult Shark can come across. */
enum AdultExamSituation implements Situation {
    TWO_MEET,
    THREE_MEET,
    FOUR_MEET,
    RETURNS_TO_OWN_SMELL,
    CHOOSES_AMONG_OWN_SMELLS,
    SMELL_OF_EVICTED_SHARK,
    SMELL_OF_ONE_TURN,
    ENDS_AT_999,
    ENDS_AT_1000,
    ENDS_AT_1001,
    NO_END_IN_TIME,
    SMALLEST_BOARD,
    LARGEST_BOARD;

    @Override
    public String description() {
        return Messages.get("adultExam.situation." + name());
    }
}
