package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.command.Commands;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

class UsageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "record board.in | shark record board.in -o run.replay",
                "record board.in out.bin | shark record board.in -o out.bin",
                "diff a | missing B",
                "solve --case x | \"x\" is no value for --case N",
                "solve --game chess | the games are baby, adult",
                "record a -o b --pace fast | write it like 20ms",
                "inspect a --window 1,2 | write ROW,COL,HEIGHT,WIDTH",
                "events a --type Swam | the types are Moved, Ate",
                "events a --from 5 --to 4 | --to is 4",
                "events a --idle 1s | --idle works only with --follow",
                "events a --csv --json | cannot be used together",
                "record a b -o c | several inputs need --out-dir",
                "verify src/main | there is no .replay file",
                "compare baby reference refrence | its solvers are reference",
                "compare baby reference missing.py | missing.py: no such file",
                "compare baby reference pom.xml --strict | a program is compared by its answers",
                "compare baby reference reference --input a --cases 5 | cannot be used together",
                "generate adult --aimed --size 5 | choose their own shape",
                "generate adult --count 0 | --count is 0",
                "generate baby --sharks 3 | has exactly one shark",
                "solvers --solver-path nothing.jar | nothing.jar: no such file",
                "solvers --solver-path src | declares no solver",
                "record --lang ko | 빠진 인자"
            })
    void badUsageSaysWhatIsWrong(String line, String message) {
        Shark.Result result = Shark.run((Object[]) line.split(" ", -1));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "recrod, record",
        "chek baby my.py, check",
        "Check, check",
        "veiw, view",
        "verfy info, verify",
        "solver, solve",
        "gen, generate",
        "test, check",
        "my.py, check my.py",
        "run.replay, view run.replay",
        "--verison, --version",
        "inspect a --trun 3, --turn",
        "solve --maxturns 3, --max-turns",
        "install,",
        "init,",
        "delete,",
        "convert,",
        "ls,",
        "info a verify,",
        "solve --sorted,"
    })
    void onlyARelatedWordIsSuggested(String line, String guess) {
        Shark.Result result = Shark.run((Object[]) line.split(" ", -1));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err().lines().findFirst().orElseThrow())
                .endsWith(guess == null ? "\"." : "Did you mean \"" + guess + "\"?");
    }

    @Test
    void theFirstExamplesIncludeCheckAndDiff() {
        assertThat(Shark.run().out()).contains("  shark check ", "  shark diff ");
    }

    @ParameterizedTest
    @EnumSource
    void everyCommandAndOptionHasHelp(Language language) {
        Locale before = Locale.getDefault(Locale.Category.DISPLAY);
        language.use();
        try {
            for (CommandLine command : Commands.described().getSubcommands().values()) {
                assertThat(Shark.run(command.getCommandName(), "--help").out())
                        .contains("  shark " + command.getCommandName() + " ");
                assertThat(command.getCommandSpec().args())
                        .allSatisfy(argument -> assertThat(String.join("", argument.description()))
                                .as("%s", argument)
                                .isNotBlank());
            }
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, before);
        }
    }

    @Test
    void koreanHelpFitsItsWidthAndBreaksNoWord() {
        ResourceBundle texts = Messages.bundle("help", Locale.KOREAN);
        List<String> words = texts.keySet().stream()
                .flatMap(key -> Stream.of(texts.getString(key).split("\\s|%n")))
                .toList();

        for (String command : Commands.described().getSubcommands().keySet()) {
            String help = Shark.run(command, "--help", "--lang", "ko").out();

            assertThat(help.lines()).allMatch(line -> Style.width(line) <= 100);
            assertThat(Stream.of(help.split("\\s+")).filter(word -> word.matches(".*\\p{IsHangul}.*")))
                    .isNotEmpty()
                    .isSubsetOf(words);
        }
    }

    @Test
    void helpIsAWordToo() {
        assertThat(Shark.run("help", "view")).isEqualTo(Shark.run("view", "--help"));
        assertThat(Shark.run("--lang", "ko", "help")).isEqualTo(Shark.run("--lang", "ko", "--help"));
        assertThat(Shark.run("solve", "help").err()).contains("help: no such file");
    }

    @Test
    void theEnvironmentChoosesTheLanguageInTheUsualOrder() {
        assertThat(Language.fromEnvironment(Map.of("LANG", "ko_KR.UTF-8"))).hasValue(Language.KO);
        assertThat(Language.fromEnvironment(Map.of("LANG", "ko_KR.UTF-8", "LC_ALL", "en_US")))
                .hasValue(Language.EN);
        assertThat(Language.fromEnvironment(Map.of("SHARK_LANG", "ko", "LC_ALL", "C.UTF-8")))
                .hasValue(Language.KO);
        assertThat(Language.fromEnvironment(Map.of())).isEmpty();
    }

    @Test
    void koreanIsWrittenInTheConsolesEncoding() {
        Charset cp949 = Charset.forName("x-windows-949");
        var out = new ByteArrayOutputStream();

        Shark.runOn(
                new Terminal(InputStream.nullInputStream(), out, out, new Terminal.Device(cp949, false, false, 80)),
                "--lang",
                "ko",
                "solvers");

        assertThat(out.toString(cp949))
                .contains("냄새")
                .isEqualTo(Shark.run("solvers", "--lang=ko").out());
    }

    @Test
    void aGeneratedBoardCanBeMadeAgainFromTheSeedThatIsShown() {
        Shark.Result first = Shark.run("generate", "adult");

        assertThat(Shark.run("generate", "19237", "--seed", first.err().replaceAll("[^0-9]", ""))
                        .out())
                .isEqualTo(first.out());
    }
}
