package io.sharkreplay.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.guard.MutationGuard.Finding;
import io.sharkreplay.guard.MutationGuard.Trial;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick part of the guard: a style of each game, in five languages. {@code benchmarks/run watch} takes them all. */
@Tag("slow")
class MutationGuardTest {
    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "baby_fishdict.py",
                "adult_stamps.py",
                "fishing_sizes.js",
                "FireballQueues.java",
                "rain_pairs.cpp",
                "tornado_padded.c",
                "firestorm_slices.py"
            })
    void noReportOnAMutantIsFalse(String name) throws Exception {
        assertThat(trials(name, arguments -> Shark.run(arguments.toArray()).out()))
                .singleElement()
                .matches(trial -> trial.finding() != Finding.FALSE);
    }

    @Test
    void aReportThatIsOneTurnLateIsCaught() throws Exception {
        MutationGuard.Checker late = arguments -> Pattern.compile("(?<=\"firstTurn\":)\\d+")
                .matcher(Shark.run(arguments.toArray()).out())
                .replaceAll(turn -> String.valueOf(Integer.parseInt(turn.group()) + 1));

        assertThat(trials("rain_set.py", late)).extracting(Trial::finding).containsExactly(Finding.FALSE);
    }

    private static List<Trial> trials(String name, MutationGuard.Checker checker) throws Exception {
        Tools.requireToWatch(name);
        Style style = new Style(Samples.ROOT.resolve("samples/styles").resolve(name));
        return new MutationGuard(Samples.CATALOG, checker, 1).run(style, 1);
    }
}
