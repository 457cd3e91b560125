package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** Bulk data for the page, deflated and in Base64. packing.js undoes it. */
final class Packing {
    private Packing() {}

    /** One column after another, as zigzag varints. */
    static String ofNumbers(List<IntStream.Builder> columns) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        for (IntStream.Builder column : columns) {
            for (int number : column.build().toArray()) {
                out.writeSInt32NoTag(number);
            }
        }
        out.flush();
        return pack(bytes.toByteArray());
    }

    static String ofText(String text) throws IOException {
        return pack(text.getBytes(UTF_8));
    }

    private static String pack(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(packed)) {
            deflated.write(bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
