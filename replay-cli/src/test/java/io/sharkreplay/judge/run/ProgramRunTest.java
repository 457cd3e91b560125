package io.sharkreplay.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Answer;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramRunTest {
    @ParameterizedTest
    @CsvSource({"'12;3;', false", "'12 3', false", "' 12\t;;@ 1 2;3 ', false", "'debug;12;3', true", "'7;12 3', true"})
    void theNumbersOfAnAnswerMayBeSplitByAnyWhiteSpace(String output, boolean extra) {
        assertThat(printing(output).answer(2)).contains(Answer.of(12, 3));
        assertThat(printing(output).hasExtraOutput(2)).isEqualTo(extra);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12", "7 12 3", "7 12;3", "ice 12;3", "12;3.0", "12;03", "12,3"})
    void tooFewOrTooManyWordsAndOtherTextAreNoAnswer(String output) {
        assertThat(printing(output).answer(2)).isEmpty();
    }

    private static ProgramRun printing(String output) {
        return new ProgramRun(ProgramRun.End.EXITED, 0, output.replace(";", "\r\n"), "", Duration.ZERO);
    }
}
