package io.sharkreplay.judge.watch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Teen Shark's programs, whose boards are matched against the correct tree. */
@Tag("slow")
class SearchWatchTest {
    private static final String BOARD = "long-line";

    @TempDir
    Path folder;

    @Test
    void aWrongBoardIsShownBesideTheRightOneOfTheSameLine() throws IOException {
        Path program = Edited.program("teen_copies.py", "sea[r][c][1] = way => pass", folder);

        JsonNode failure = Edited.failure(program, BOARD);
        JsonNode difference = Shark.run(
                        "diff",
                        failure.get("referenceReplay").asText(),
                        failure.get("wrongReplay").asText(),
                        "--json")
                .json();

        assertThat(Edited.turnAndRules(failure)).isEqualTo("1 swim");
        assertThat(difference.findValue("turn").asInt()).isEqualTo(1);
    }

    @Tag("exhaustive")
    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            teen_copies.py | range(1, 4) => range(1, 2)                    | eat
            teen_copies.py | sea = copy.deepcopy(sea) => sea = sea[:]      | restore
            teen_copies.py | max(best, score) => max(best, score + 1)      | answer
            teen_undo.cpp  | memcpy(fish, oldFish, sizeof fish); => ;      | restore
            teen_undo.cpp  | f.way = f.way % 8 + 1 => f.way = (f.way + 6) % 8 + 1 | swim
            """)
    void theRuleIsAmongThoseNamed(String name, String edits, String rule) throws IOException {
        JsonNode failure = Edited.failure(Edited.program(name, edits, folder), BOARD);

        assertThat(failure.get("rules")).map(JsonNode::asText).contains(rule).hasSizeLessThan(3);
    }
}
