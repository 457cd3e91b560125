package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SolveTest {
    private static final String TIE = Samples.text("baby/tie");

    @ParameterizedTest
    @MethodSource("io.sharkreplay.testing.Samples#names()")
    void printsOnlyTheAnswerOfASample(String sample) {
        assertThat(Shark.run(
                        "solve",
                        Samples.path(sample),
                        "--game",
                        Samples.game(sample).id()))
                .isEqualTo(new Shark.Result(0, Samples.wholeAnswer(sample).text() + "\n", ""));
    }

    @Test
    void answersEachCaseOfStandardInput() {
        assertThat(Shark.runWithInput(TIE + Samples.text("adult/never-ends"), "solve")
                        .out())
                .isEqualTo("22\n-1\n");
    }

    @Test
    void warnsOnlyWhereAStatedAnswerDiffers() {
        Shark.Result result = Shark.runWithInput(TIE + "22\n" + TIE + "답: 16\n", "solve");

        assertThat(result)
                .isEqualTo(new Shark.Result(
                        0,
                        "22\n22\n",
                        "warning: <stdin>:8: the input gives 16 as this board's answer, but reference answers 22\n"));
    }

    @Test
    void printsNothingIfALaterCaseIsBad() {
        assertThat(Shark.runWithInput(TIE + "2\n9 0\n0\n", "solve"))
                .isEqualTo(new Shark.Result(2, "", "<stdin>:9: row 2 of 2 has 1 number, but needs 2\n"));
    }

    @Test
    void maxTurnsMovesTheLimit() {
        assertThat(Shark.run("solve", Samples.path("adult/ends-at-1000"), "--max-turns", 999)
                        .out())
                .isEqualTo("-1\n");
    }

    @Test
    void saysSoWhereASolverNeverEnds() {
        assertThat(Shark.run("solve", Samples.path("baby/past-size-nine"), "--solver", "eats-own-marker")
                        .out())
                .isEqualTo("NO_END\n");
    }

    @Test
    void jsonHasALinePerCase() {
        assertThat(Shark.runWithInput(TIE + "21", "solve", "--json", "--game", "16236")
                        .out())
                .isEqualTo(
                        "{\"game\":\"baby\",\"line\":1,\"turns\":22,\"ending\":\"FINISHED\",\"answer\":22,\"answerText\":\"22\",\"statedAnswer\":21,\"statedAnswerText\":\"21\"}\n");
    }
}
