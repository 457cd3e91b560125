package io.sharkreplay.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8         | 답: 14
            UTF-16        | 가나다라마바사아자차카타파하거너더러
            UTF-16LE      | 예제 입력 1
            UTF-16BE      | 9 0
            x-windows-949 | package 연습; public class 상어 { static int size; public static void main(String[] args) {} }
            x-windows-949 | class 상어 { /* 쫒겨남 떄문 */ }
            x-windows-949 | Sample input for the first test, and its 답: 14
            ISO-8859-1    | int café = 2;
            ISO-8859-1    | 9\u00a00
            """)
    void textComesBackExactly(String charset, String text) {
        assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsNoPartOfTheText(String charset) {
        assertThat(TextFiles.decode("\uFEFF상어".getBytes(Charset.forName(charset))))
                .isEqualTo("상어");
    }
}
