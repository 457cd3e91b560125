package io.sharkreplay.internal.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Recognises the encodings in which editors and shells save text: UTF-8, UTF-16 and Korean Windows' CP949. */
public final class Encodings {
    private static final String CP949 = "x-windows-949";
    private static final int SAMPLE_BYTES = 1024;

    private Encodings() {}

    /** The same text in UTF-8 without a byte order mark; the same array if it is that already. */
    public static byte[] toUtf8(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return recode(bytes, StandardCharsets.UTF_16);
        }
        if (startsWith(bytes, 0xEF, 0xBB) && bytes.length > 2 && bytes[2] == (byte) 0xBF) {
            return Arrays.copyOfRange(bytes, 3, bytes.length);
        }
        // Without a mark, UTF-16 shows in the zero byte of each ASCII character.
        int evenZeros = countZeros(bytes, 0);
        int oddZeros = countZeros(bytes, 1);
        if (Math.max(evenZeros, oddZeros) > Math.min(bytes.length, SAMPLE_BYTES) / 8) {
            return recode(bytes, oddZeros > evenZeros ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
        }
        if (decodes(bytes, StandardCharsets.UTF_8)) {
            return bytes;
        }
        boolean korean = Charset.isSupported(CP949) && decodes(bytes, Charset.forName(CP949));
        return recode(bytes, korean ? Charset.forName(CP949) : StandardCharsets.ISO_8859_1);
    }

    private static int countZeros(byte[] bytes, int from) {
        int zeros = 0;
        for (int i = from; i < Math.min(bytes.length, SAMPLE_BYTES); i += 2) {
            zeros += bytes[i] == 0 ? 1 : 0;
        }
        return zeros;
    }

    private static boolean decodes(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer scratch = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(in, scratch.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    private static byte[] recode(byte[] bytes, Charset charset) {
        return new String(bytes, charset).getBytes(StandardCharsets.UTF_8);
    }
}
