package io.sharkreplay.game.baby;

import io.sharkreplay.exam.Situation;
import io.sharkreplay.internal.text.Messages;

/** What a correct run of Baby Shark can come across. */
enum BabyExamSituation implements Situation {
    NO_MEAL,
    TIE_BY_ROW,
    TIE_BY_COLUMN,
    DISTANT_TIE,
    PASSES_EQUAL_FISH,
    DETOUR,
    WALLED_OFF_FISH,
    CROSSES_START,
    LONG_ROUTE,
    SIZE_7,
    SIZE_10,
    SMALLEST_BOARD,
    LARGEST_BOARD;

    @Override
    public String description() {
        return Messages.get("babyExam.situation." + name());
    }
}
