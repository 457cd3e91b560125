package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.sharkreplay.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final BoardReader READER = new BoardReader(CATALOG.games());

    /** Both have three numbers to a line, as Adult Shark's first line does: the hardest boards to tell apart. */
    private static final String BABY = "3\n3 2 1\n0 9 0\n1 0 2\n";

    private static final String ADULT = Samples.text("adult/never-ends");

    static Stream<Arguments> forms() {
        Map<String, UnaryOperator<String>> forms = new LinkedHashMap<>();
        forms.put("CRLF", text -> text.replace("\n", "\r\n"));
        forms.put("CR", text -> text.replace("\n", "\r"));
        forms.put("BOM", text -> "\uFEFF" + text);
        forms.put("tabs", text -> text.replace(" ", "\t"));
        forms.put("no-break spaces", text -> text.replace(" ", "\u00A0"));
        forms.put("full-width spaces", text -> text.replace(" ", "\u3000"));
        forms.put("full-width digits", text -> text.replace("2", "２"));
        forms.put("zero-width spaces", text -> text.replace("\n", "\u200B\n"));
        forms.put("blank lines", text -> "\n" + text.replace("\n", " \n\n"));
        forms.put("no last newline", String::strip);
        forms.put("Ctrl-Z", text -> text + "\u001A");
        forms.put("title", text -> "예제 입력 1 복사\n" + text);
        forms.put("numbered title", text -> "1) 반례\n-----\n" + text);
        forms.put("dated title", text -> "2026-03-01 study\n" + text);
        forms.put("fence", text -> "## Input\n```text\n" + text + "```\n");
        forms.put("docstring", text -> "'''\n" + text + "'''\n");
        forms.put("hash", text -> prefix("# ", text));
        forms.put("tight hash", text -> prefix("#", text));
        forms.put("slashes", text -> prefix("//", text));
        forms.put("block comment", text -> "/*\n" + prefix(" * ", text) + " */");
        forms.put("quote", text -> prefix("> ", text));
        forms.put("commas", text -> text.replace(" ", ", "));
        forms.put("spreadsheet", text -> text.replace(" ", ";").replace("\n", ";;\n"));
        forms.put("quoted cells", text -> text.replace(" ", ",").replaceAll("[0-9]+", "\"$0\""));
        forms.put("table", text -> prefix("| ", text.replace(" ", " | ")).replaceFirst("\n", " |\n|--|:-:|\n"));
        forms.put("bullets", text -> prefix("- ", text));
        forms.put("round bullets", text -> prefix("• ", text));
        forms.put("matrix", text -> nested(text, " ", "]\n ["));
        forms.put("list of lists", text -> nested(text, ", ", "], ["));
        forms.put("array", text -> nested(text, ",", "],[").replace('[', '{').replace(']', '}'));
        forms.put("bracketed title", text -> "[3]\n(2)\n[백준] [16236] 아기 상어\n" + text);
        forms.put("dates", text -> "2026/03/01 12:30:45\n2026. 3. 1.\n" + text);
        forms.put(
                "notes",
                text -> text + "route: (0, 1) (1, 1) (2, 1) (2, 2) (1, 2)\n1초: (0, 1)\n2초: (1, 1)\norder 1 2 3 4\n");
        forms.put("remarks", text -> text.replaceFirst("\n", "  // 크기\n# the grid\n"));
        forms.put("title of an answer", text -> text + "예제 출력 1\n");
        return forms.entrySet().stream().map(form -> arguments(form.getKey(), form.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void aFormReadsAsTheCleanFile(String name, UnaryOperator<String> form) throws InputException {
        for (String board : List.of(BABY, ADULT, "2\n9 1\n1 0\n")) {
            assertThat(READER.read(form.apply(board))).as(name).singleElement().satisfies(read -> {
                assertThat(read.scenario()).isEqualTo(Samples.parse(board));
                assertThat(read.statedAnswer()).isEmpty();
            });
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void aFormReadsAsTheCleanFileInEveryNamedGame(String name, UnaryOperator<String> form) throws InputException {
        for (String sample : Samples.names()) {
            if (Samples.text(sample).lines().count() > 1) {
                assertThat(readerOf(sample).read(form.apply(Samples.text(sample))))
                        .as("%s of %s", name, sample)
                        .map(Case::scenario, read -> read.statedAnswer().isPresent())
                        .containsExactly(tuple(Samples.scenario(sample), false));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"example = \"\"\"", "data='''", "const input = `", "Input: ", "# 입력:", "예제 1) input\u00A0"})
    void textBeforeTheFirstRowIsPassedOver(String text) throws InputException {
        for (String sample : Samples.names()) {
            String board = Samples.text(sample);
            if (board.lines().count() > 1) {
                BoardReader reader = Samples.game(sample).isGuessed() ? READER : readerOf(sample);
                assertThat(reader.read(text + board.strip() + "\"\"\"\n" + text + board))
                        .as(sample)
                        .map(Case::scenario)
                        .containsExactly(Samples.scenario(sample), Samples.scenario(sample));
            }
        }
    }

    @Test
    void aSizeBehindTextKeepsRowsFromPassingForBoards() throws InputException {
        assertThat(READER.read("Input: 3\n2 3 0\n4 9 0\n2 2 0\n"))
                .map(read -> read.scenario().game())
                .containsExactly("baby");
    }

    @Test
    void boardsOfOneLineNeedNoBlankLinesOnceTheGameIsNamed() throws InputException {
        assertThat(readerOf("fishing/").read("3\n2 3 0\n4 5 0\n2 2 0\n")).hasSize(3);
    }

    private static BoardReader readerOf(String sample) {
        return new BoardReader(List.of(Samples.game(sample)));
    }

    @Test
    void everyEncodingReadsTheSame() throws IOException, InputException {
        String text = "예제 입력 1\r\n" + BABY.replace(" ", "\u3000") + "답: 7\r\n";
        Charset powerShell = Charset.forName("x-UTF-16LE-BOM");
        for (Charset charset :
                List.of(UTF_8, UTF_16, UTF_16LE, UTF_16BE, powerShell, Charset.forName("x-windows-949"))) {
            List<Case> cases = READER.read(new ByteArrayInputStream(text.getBytes(charset)), "f");

            assertThat(cases).as("%s", charset).isEqualTo(READER.read(text));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "14",
                "답: 14",
                "정답 14",
                "정답은 14",
                "Answer = 14",
                "// ans: 14",
                "출력\n14",
                "예제 출력 1\n14",
                "Output 1\n14",
                "예제 출력 1: 14",
                "-> 14",
                "#1 14",
                "**정답**: 14초",
                "출력: 12\n정답: 14"
            })
    void anAnswerIsRecognised(String answer) throws InputException {
        assertThat(answers(BABY + answer + "\n\n" + ADULT + answer)).isEqualTo("14 14");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B B A | ? ? ?",
                "3 B B B | ? ? ?",
                "3 A A A | ? ? ?",
                "2 B 5 B 6 | 5 6",
                "1 B | ?",
                "A 3 A 3 B 3 B | 3 3 3 ?",
                "A -1 A -1 | -1 -1",
                "B 2 A | 2 ?",
                "1 B 2 B 3 A | ? ? ?",
                "1 B 2 | 2",
                "B A 7 -1 | 7 -1",
                "답:7 B 답:-1 A | 7 -1",
                "답:7 B | 7",
                "답:7 B A | 7 ?",
                "Output_1 B 2 A | 2 ?",
                "7 B 9 B | 7 9",
                "0 B -1 A | 0 -1",
                "-1 A 9 B | -1 9",
                "B A 답:7 답:-1 | 7 -1",
                "B A 7_-1 | 7 -1",
                "B B A 7,_8,_9 | 7 8 9",
                "B B B _ 7_8_9 | 7 8 9",
                "B B B _ 7_8_0 | 7 8 0",
                "4 B B _ 2_2_0 _ 7_8_0 | ? ? ? ?",
                "3 B B _ 2_2_0 _ 7_8_0 | 7 8 0",
                "B B _ 2_2_0 출력 7_8_0 | 7 8 0",
                "B B _ 2_2_0 Input_4 7_8_0 | ? ? ? ?",
                "B B _ 2_2_0 답:_7_8_0 | 7 8 0",
                "B 출력 3 2_2_0 출력 0 | 3 0",
                "B A 정답:_7,_-1 | 7 -1",
                "B A #1_7_#2_-1 | 7 -1"
            })
    void loneNumbersAreToldApartByWhatFollows(String layout, String expected) throws InputException {
        assertThat(answers(layout.replace(" ", "\n")
                        .replace('_', ' ')
                        .replace("B", BABY)
                        .replace("A", ADULT)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`` | 1: there is no board in this input",
                "hello | 1: there is no board in this input",
                "3/0 0 0/0 9/0 0 0 | 3: row 2 of 3 has 2 numbers, but needs 3",
                "3/3 2 1/0 9 0/0 0 | 4: row 3 of 3 has 2 numbers, but needs 3",
                "3/0 0 0/0 9 0 | 3: the input ends before row 3 of 3",
                "4 | 1: the input ends before row 1 of 4",
                "2/2/9 0/0 0/2/9 0/0 | 7: row 2 of 2 has 1 number, but needs 2",
                "2/9 0/0 0/0 0 | 4: the board of line 1 is already complete",
                "2/9 0/0 9 | 3: a second shark (9); the first is on line 2",
                "2/0 0/0 0 | 3: the board from line 1 to here has no shark",
                "2/9 7/0 0 | 2: number 2 on this line is 7",
                "2/9 -1/0 0 | 2: number 2 on this line is -1",
                "2/9 0/0 O | 3: \"O\" is not a whole number",
                "2/9 O/0 0 | 2: \"O\" is not a whole number",
                "2/O 9/0 0 | 2: \"O\" is not a whole number",
                "2/9 0/0 0/2/9 O/0 0 | 5: \"O\" is not a whole number",
                "2/9 0/0 0/2/9 x/y 0 | 5: \"x\" is not a whole number",
                "2/9 1.0/0 0 | 2: \"1.0\" is not a whole number",
                "3/[[0, 0, 1], [0, 0], [0, 9, 0]] | 2: row 2 of 3 has 2 numbers",
                "2/[[9, 0], [0, 0]]/2/9 0/0 | 5: row 2 of 2 has 1 number",
                "2/9 0/0 0/2/9 0/0 0/0 0 | 7: the board of line 4 is already complete",
                "2/9 0/0 0//5 6 | 5: the board of line 1 is already complete",
                "4/0009/1000/0000/0000 | 2: the digits of this row need spaces",
                "9 0/0 0 | 1: no board starts with a line of 2 numbers",
                "0/9 | 1: N is 0",
                "2049/9 0 | 1: N is 2049, but must be from 2 to 2048",
                "1000000000/9 | 1: N is 1000000000",
                "99999999999999999999 | 1: the number 99999999999999999999 is too large",
                "3/2/9 0/0 0 | 1: this 3 reads as a count of cases, but 1 follows",
                "2/9 0/0 0/5/6 | 5: both 5 (line 4) and this 6 read as the answer",
                "2 2 x/1 0/0 2 | 1: \"x\" is not a whole number",
                "2 5 1 | 1: as a board of adult, M is 5, but must be from 2 to 4; as a board of fishing, the input ends",
                "2048 1000001 1 | 1: as a board of adult, M is 1000001",
                "2/9 0/0 0/2 2 6/1 0 0 | 5: as a board of adult, row 1 of 2 has 3 numbers, but needs 2; as a board of fishing, at line 4, M is 6",
                "3/2 3 0/4 5 0/2 2 0 | 4: the board from line 1 to here has no shark",
                "3/2 3 0//4 5 0//2 2 0 | 6: the board from line 1 to here has no shark",
                "3/2 8 0/4 5 0/2 2 0 | 2: number 2 on this line is 8",
                "2 2 1/1 1 0 1 5/3/2 3 0/4 5 0/2 2 0 | 6: the board from line 3 to here has no shark",
                "2 3 0/4 9 0/2 2 0 | 1: this line and the next look like rows of a grid",
                "4/2 3 0/4 9 0/2 2 0/2 2 0 | 2: this line and the next look like rows of a grid",
                "2 2 0//2 2 0//2 2 0//5 7 0 | 7: this line reads both as the answers of the 3 boards",
                "2 2 0//2 2 0/Output/5 7 0 | 5: this reads as a board of fishing, but the title on line 4",
                "2/9 0/0 0/empty = '''2 2 0''' | 4: the numbers behind this text read as a board of fishing",
                "Input: 3 4 2/1 1 0 1 5/4 1 0 1 6 | 3: r is 4",
                "2 2 0/1 0/0 2 | 1: as a board of adult, k is 0",
                "3/2 3 0/0 9/0 0 0 | 3: row 2 of 3 has 2 numbers",
                "3/2 3 0/0 9 0/0 0 | 4: row 3 of 3 has 2 numbers",
                "3/0 0 0/0 9 0/0 0 0/2 3 0 | 5: the board of line 1 is already complete, so this is a row too many",
                "5 4 1/1 2 0 3 4/0 0 0 0 0/0 0 0 0 | 4: row 3 of 5 has 4 numbers",
                "3 4 2/1 1 0 1 5/4 1 0 1 6 | 3: r is 4, but must be from 1 to 3",
                "3 4 2/1 1 0 1 5/2 1 0 5 6 | 3: d is 5, but must be from 1 to 4",
                "3 4 2/1 1 0 1 5/2 1 -1 1 6 | 3: s is -1",
                "3 4 2/1 1 0 1 5/1 1 0 1 6 | 3: shark 2 is on the cell of shark 1 (line 2)",
                "3 4 2/1 1 0 1 5/2 1 0 1 5 | 3: shark 2 has the size of shark 1 (line 2)",
                "3 4 2/1 1 0 1 5 | 2: the input ends before the line",
                "3 4 1/1 1 0 1 5/2 1 0 1 6 | 3: the board of line 1 is already complete",
                "2049 4 0 | 1: as a board of adult, N is 2049, but must be from 2 to 2048; as a board of fishing, R is 2049",
                "1 1 2 1 3 1 17 1 | 1: number 7 on this line is 17",
                "1 1 2 1 3 1 4 9 | 1: fish 4 faces 9",
                "1 1 2 1 3 1 4 1/5 1 6 1 2 1 8 1 | 2: fish 2 is already on line 1",
                "1 1 2 1 3 1 4 1/5 1 6 1 7 1 | 2: row 2 of 4 has 6 numbers",
                "2 2 1/1 0/0 1 | 3: shark 1 is already on line 2",
                "2 2 1/1 0/0 3 | 3: number 2 on this line is 3",
                "2 2 1/1 0/0 0 | 3: the rows end here without shark 2",
                "2 2 1/1 0/0 2/1 5 | 4: shark 2 faces 5",
                "2 2 1/1 0/0 2/1 | 4: the line of facings has 1 number, but needs 2",
                "2 2 1/1 0/0 2/1 1/1 2 3 4/1 1 3 4 | 6: shark 1's order of preference when facing down must hold",
                "2 2 1/1 0/0 2/1 1/1 2 3 4 | 5: the input ends before shark 1's order of preference when facing down"
            })
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read(lines.replace('/', '\n')))
                .withMessageStartingWith("<text>:" + message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Input: 3 0 0 1 0 0 0 0 9 0",
                "입력: 2 9 1 0 0",
                "# in: 3 / 0 0 1 / 0 0 0 / 0 9 0",
                "board = [[0, 0, 1], [0, 0, 0], [0, 9, 0]]",
                "int[][] map = {{9, 1}, {0, 0}};",
                "data = '3\\n0 0 1\\n0 0 0\\n0 9 0'",
                "|0|0|1|\n|0|0|0|\n|0|9|0|",
                "1. 0 0 1\n2. 0 0 0\n3. 0 9 0",
                "row 1: 0 0 1\nrow 2: 0 0 0\nrow 3: 0 9 0",
                "[[0. 0. 1.]\n [0. 0. 0.]\n [0. 9. 0.]]",
                "9.0 1.0\n0.0 0.0"
            })
    void aBoardInAnotherFormIsRefusedAtItsLineEvenBesideAGoodOne(String form) {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read(BABY + "\n" + form))
                .withMessageStartingWith("<text>:6: ");
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read(form + "\n" + BABY))
                .withMessageStartingWith("<text>:1: ");
    }

    @Test
    void aBoxedInSharkIsNamedAtItsRow() {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read("2 3 1\n0 2\n3 1\n1 1 1\n" + "1 2 3 4\n".repeat(12)))
                .withMessageStartingWith("<text>:3: shark 1 has no empty cell beside it");
    }

    @Test
    void aBoardThatTwoGamesCanReadIsNotGuessedAt() {
        Game baby = CATALOG.game("baby");

        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> new BoardReader(List.of(baby, baby)).read(BABY))
                .withMessageContaining("choose with --game");
    }

    @Test
    void bytesThatAreNoTextAreNamedAsSuch() {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(
                        () -> READER.read(new ByteArrayInputStream(new byte[] {'Z', '*', 'M', 24, 16, 0, 0, 0}), "f"))
                .withMessageStartingWith("f:1: this is not text");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.in");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1L << 30);
        }

        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> READER.read(file))
                .withMessageEndingWith("larger than the limit of 128 MiB");
    }

    private static String answers(String text) throws InputException {
        return READER.read(text).stream()
                .map(read -> read.statedAnswer().isPresent()
                        ? "" + read.statedAnswer().getAsLong()
                        : "?")
                .collect(Collectors.joining(" "));
    }

    /** The first line, and then all others as a list of lists. */
    private static String nested(String text, String betweenNumbers, String betweenRows) {
        String[] parts = text.strip().split("\n", 2);
        return parts[0] + "\n[[" + parts[1].replace(" ", betweenNumbers).replace("\n", betweenRows) + "]]\n";
    }

    private static String prefix(String mark, String text) {
        return text.lines().map(line -> mark + line + "\n").collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 2 0 | fishing",
                "3/2 3 0/4 9 0/5 5 0 | baby",
                "2/2 3 0//4 8 0 | fishing fishing",
                "3/2 3 0//4 8 0/2 2 1/1 1 0 1 5 | fishing fishing fishing",
                "2/9 0/0 0//2 2 0 | baby fishing",
                "5 4 1/1 2 0 3 4 | fishing",
                "2 2 1/1 1 0 1 5/2 2 0/2 2 0 | fishing fishing fishing"
            })
    void aGameIsRecognisedByItsWholeBoard(String lines, String games) throws InputException {
        assertThat(READER.read(lines.replace('/', '\n')))
                .map(read -> read.scenario().game())
                .containsExactly(games.split(" "));
    }

    @Test
    void anAdultBoardMayBeginWithAWholeFishingBoard() throws InputException {
        String board = "5 4 1\n1 2 0 3 4\n" + "0 0 0 0 0\n".repeat(4) + "1 1 1 1\n" + "1 2 3 4\n".repeat(16);

        assertThat(READER.read(board)).map(read -> read.scenario().game()).containsExactly("adult");
    }
}
