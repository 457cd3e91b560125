package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Board;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that are read only on request, and answers of several numbers. */
class NamedGameInputTest {
    private static final Game STORM = new Storm("storm", 2);
    private static final BoardReader READER = new BoardReader(List.of(STORM));

    /** Its boards are N and Q on one line or on two, N rows and a line of Q numbers, and its answer is two numbers. */
    private record Storm(String id, int firstLineWidth) implements Game {
        @Override
        public boolean isGuessed() {
            return false;
        }

        @Override
        public int answerLength() {
            return 2;
        }

        @Override
        public Scenario read(NumberLines lines) throws InputException {
            int[] first = lines.next(firstLineWidth, () -> "N").clone();
            int size = lines.inRange(first[0], 2, 6, "N");
            int levels = firstLineWidth == 2 ? first[1] : lines.next(1, () -> "Q")[0];
            for (int row = 0; row < size; row++) {
                lines.next(size, () -> "a row");
            }
            return new Scenario(id, Board.builder(size, 0).build(), lines.next(levels, () -> "the levels")[0]);
        }

        @Override
        public String format(Scenario scenario) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Scenario generate(long seed, BoardShape shape) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<Solver> solvers() {
            return List.of();
        }
    }

    @Test
    void anUnguessedGameIsNamedInTheErrorInPlaceOfBeingRead() {
        BoardReader several = new BoardReader(List.of(CATALOG.game("baby"), STORM, new Storm("twin", 2)));

        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> several.read(text("S")))
                .withMessageStartingWith("<text>:1: this line has 2 numbers, but a board's first line has 1")
                .withMessageEndingWith("\nThe input can be read with --game storm or --game twin.");
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> several.read(text("S 1_2_3")))
                .withMessageContaining("\nWith --game storm or --game twin, the first error is at line 6: ");
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> several.read("1 2 3 4\n"))
                .withMessageNotContaining("--game");
    }

    @ParameterizedTest
    @MethodSource("io.sharkreplay.testing.Samples#names()")
    void aSampleIsReadWithItsAnswerInEachLayout(String sample) throws InputException {
        Answer answer = Samples.wholeAnswer(sample);
        BoardReader reader = new BoardReader(List.of(Samples.game(sample)));
        for (String layout : List.of("BLBL", "2\nB\nW\nB\nW", "BB\nLL", "답: W\nB답: W\nB", "B예제 출력 1\nLB예제 출력 2\nL")) {
            String input = layout.replace("B", Samples.text(sample))
                    .replace("L", answer.text() + "\n")
                    .replace("W", answer.toString());

            assertThat(reader.read(input)).as(input).hasSize(2).allSatisfy(read -> {
                assertThat(read.scenario()).isEqualTo(Samples.scenario(sample));
                assertThat(read.wholeStatedAnswer()).contains(answer);
            });
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "S S | ?, ?",
                "S 284 64 S 9 3 | 284 64, 9 3",
                "S 3 3 S 2 2 | 3 3, 2 2",
                "1 S 2 2 | 2 2",
                "1 S 2 S | ?, ?",
                "2 S 284_64 S 3_3 | 284 64, 3 3",
                "T 3_3 T 0_0 | 3 3, 0 0",
                "S S 284 64 9 3 | 284 64, 9 3",
                "S S 284_64 9_3 | 284 64, 9 3",
                "S S 284_64_9_3 | 284 64, 9 3",
                "S S 답:_284_64_9_3 | 284 64, 9 3",
                "S 답:_284_64 S | 284 64, ?",
                "답:_284_64 S 답:_9_3 S | 284 64, 9 3",
                "S Output_1 284 64 S | 284 64, ?",
                "S 출력:_1 2 정답:_284 64 | 284 64"
            })
    void anAnswerOfTwoNumbersIsRecognised(String layout, String expected) throws InputException {
        assertThat(READER.read(text(layout)).stream()
                        .map(read ->
                                read.wholeStatedAnswer().map(Answer::toString).orElse("?"))
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "S 284 | 6: this answer has 1 number, but needs 2",
                "S 284 64 7 S | 8: this answer has 1 number, but needs 2",
                "S 284_64 284_63 | 7: both 284 64 (line 6) and this 284 63 read as the answer",
                "S 4_1 1_2_3 | 7: a row has 3 numbers, but needs 4"
            })
    void aFaultIsNamedWithItsLine(String layout, String message) {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read(text(layout)))
                .withMessageStartingWith("<text>:" + message);
    }

    @ParameterizedTest
    @CsvSource({"S, 1", "S S, 2", "2 S S, 2", "3 S S S, 3", "S 3 3 S 2 2, 2"})
    void aBoardMayStartWithTwoLinesOfOneNumber(String layout, int boards) throws InputException {
        BoardReader reader = new BoardReader(List.of(new Storm("tall", 1)));

        assertThat(reader.read(text(layout).replace("3 1\n", "3\n1\n"))).hasSize(boards);
    }

    /** S is a board that ends in one number, and T one that ends in two. */
    private static String text(String layout) {
        String rows = "1 2 3\n4 5 6\n7 8 9\n";
        return layout.replace(' ', '\n')
                .replace('_', ' ')
                .replace("S", "3 1\n" + rows + "2")
                .replace("T", "3 2\n" + rows + "2 1");
    }
}
