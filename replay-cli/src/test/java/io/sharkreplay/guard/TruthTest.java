package io.sharkreplay.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.guard.Twin.Dump;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TruthTest {
    /** A letter for each of two phases in three turns: right, wrong in the main layer, or wrong in hidden state. */
    @ParameterizedTest
    @CsvSource({
        "rrrwww, 2, melt, true",
        "rrrwww, 2, rotate melt, true",
        "rrrwww, 2, rotate, false",
        "rrrwww, 1, melt, false",
        "rrrwww, 3, melt, false",
        "rrrwww, 3, answer, false",
        "rrwwww, 1, rotate, false",
        "rrwwww, 2, rotate, true",
        "rhhwww, 1, melt, true",
        "rhhwww, 2, melt, true",
        "rhwwww, 2, rotate, false",
        "rrrrrr, 3, answer, true",
        "rrrrrr, 3, melt answer, true",
        "rrrrrr, 2, melt answer, false",
        "rrrrrr, 3, melt, false",
        "rrrr, 3, end, true",
        "rrrr, 1, end, false",
        "rrrr, 4, end, false",
        "rrr, 3, end, true",
        "rrr, 3, melt, false",
        "rrrr, 3, answer, false"
    })
    void aClaimIsTrueOnlyWhereTheTwinsPart(String states, int turn, String rules, boolean isTrue) {
        assertThat(new Truth(dumps("rrrrrr"), dumps(states))
                        .allows(OptionalInt.of(turn), List.of(rules.split(" ", -1))))
                .isEqualTo(isTrue);
    }

    private static List<Dump> dumps(String states) {
        return IntStream.range(0, states.length())
                .mapToObj(i -> new Dump(
                        i / 2 + 1,
                        List.of(i % 2 == 0 ? "rotate" : "melt"),
                        List.of(states.charAt(i) == 'w' ? "wrong" : "right"),
                        List.of(states.charAt(i) == 'h' ? "wrong" : "right")))
                .toList();
    }
}
