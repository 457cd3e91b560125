package io.sharkreplay.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;

/** Turns the bytes of a user's file into text. */
public final class TextFiles {
    /** What ICU gives UTF-16 for any bytes at all. */
    private static final int NO_EVIDENCE = 10;

    private TextFiles() {}

    /**
     * The text, without a byte order mark. ICU tells the Unicode forms apart. It is not asked about the rest, because it
     * takes a source with a few Hangul names for Latin-1, and that source would no longer compile.
     */
    @SuppressWarnings("deprecation") // ICU marks setDetectableCharset as internal, and has nothing in its place.
    public static String decode(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector().setText(bytes);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.equals("UTF-8") || name.startsWith("UTF-16"));
        }
        CharsetMatch unicode = detector.detect();
        if (unicode != null && unicode.getConfidence() > NO_EVIDENCE) {
            String text = new String(bytes, Charset.forName(unicode.getName()));
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        }
        String korean = new String(bytes, Charset.forName("x-windows-949"));
        return korean.contains("\uFFFD") ? new String(bytes, ISO_8859_1) : korean;
    }
}
