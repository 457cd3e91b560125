package io.sharkreplay.replay;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The fuzzer's target on seeded random input, for builds that do not run the fuzzer. */
class RandomForgeryTest {
    @Test
    void aFewForgeriesAreReadOrRefused() throws IOException {
        assertReadOrRefused(200);
    }

    @Test
    @Tag("exhaustive")
    void manyForgeriesAreReadOrRefused() throws IOException {
        assertReadOrRefused(3000);
    }

    private static void assertReadOrRefused(int count) throws IOException {
        ReplayFuzzer.fuzzerInitialize();
        Random random = new Random(count);
        for (int i = 0; i < count; i++) {
            byte[] input = new byte[5 + random.nextInt(2)];
            random.nextBytes(input);
            input[4] = (byte) random.nextInt(random.nextBoolean() ? 8 : 256);

            assertThatCode(() -> ReplayFuzzer.fuzzerTestOneInput(input))
                    .as(Arrays.toString(input))
                    .doesNotThrowAnyException();
        }
    }
}
