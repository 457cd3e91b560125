package io.sharkreplay.judge.program;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            open('src/input.txt')           | src/input.txt
            open("./16236.in", "r")         | 16236.in
            new FileInputStream("input")    | input
            """)
    void aRelativeFileIsProvidedUnderItsOwnName(String code, String file) {
        SourceText source = SourceText.of(code);

        assertThat(source.text()).isEqualTo(code);
        assertThat(source.inputFiles()).containsExactly(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            open('../../data/a.txt')        | open('input.txt')
            open('/home/me/a.txt')          | open('input.txt')
            open(r'D:\\공부\\입력.txt')     | open(r'input.txt')
            open(here + '/a.txt')           | open(here + '/input.txt')
            open(f'{here}/a.txt')           | open(f'input.txt')
            """)
    void aFileOutsideTheScratchFolderIsNeverTouched(String code, String rewritten) {
        SourceText source = SourceText.of(code);

        assertThat(source.text()).isEqualTo(rewritten);
        assertThat(source.inputFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# sys.stdin = open('input.txt')",
                "  // freopen(\"input.txt\", \"r\", stdin);",
                "freopen(\"output.txt\", \"w\", stdout);",
                "print('bad input')",
                "x = ['a', System.in, 'b']",
                "names = ['a'];input=sys.stdin.readline;b='c'"
            })
    void whatIsNoInputFileIsLeftAlone(String code) {
        SourceText source = SourceText.of(code);

        assertThat(source.text()).isEqualTo(code);
        assertThat(source.namedFiles()).isEmpty();
    }
}
