package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs /dev/stdout")
class RecordStreamIT {
    @ParameterizedTest
    @ValueSource(strings = {"> run.replay", "--json > run.replay", "| cat > run.replay"})
    void aReplayOnStandardOutputHoldsNothingElse(String redirection, @TempDir Path folder) throws IOException {
        Shark.Result result = new Shell(folder)
                .run("\"$SHARK\" record \"$SAMPLES/baby/tie.in\" -o /dev/stdout --force " + redirection);

        assertThat(result.err()).contains("reference");
        assertThat(folder.resolve("run.replay"))
                .hasSameBinaryContentAs(Shark.record("baby/tie", folder.resolve("plain.replay")));
    }
}
