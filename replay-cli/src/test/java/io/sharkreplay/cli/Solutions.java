package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The solutions in samples/, and copies of them with something changed. */
final class Solutions {
    static final String BABY_TRACE = "clock += distance\n        print('@', shark, clock)";

    private Solutions() {}

    static Path sample(String name) {
        if (name.endsWith(".py")) {
            Tools.require("python3", "python");
        }
        return Samples.ROOT.resolve("samples/solutions").resolve(name);
    }

    /** Writes a sample to a file. The edits are pairs: a text that must be there, and what replaces it. */
    static Path edited(String name, Path file, String... edits) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, edit(Files.readString(sample(name)), edits));
    }

    static String edit(String original, String... edits) {
        String code = original;
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(code).contains(edits[i]);
            code = code.replace(edits[i], edits[i + 1]);
        }
        return code;
    }
}
