package io.sharkreplay.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Timeline;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardToolsTest {
    @TempDir
    Path folder;

    @Test
    void zstdAndProtocAloneDecodeAFileOfASharkGame() throws IOException, InterruptedException {
        assertThat(decode(Runs.reference("adult/six-sharks")))
                .contains(
                        "game: \"adult\"",
                        "decisive: EVENT_TYPE_SMELL_LAID",
                        "shark_count: 6",
                        "smell_owner:",
                        "ENDING_FINISHED",
                        "answer: 44");
    }

    @Test
    void zstdAndProtocAloneDecodeAFileOfALayeredGame() throws IOException, InterruptedException {
        assertThat(decode(Pond.run(1, 20)))
                .contains("name: \"frogs\"", "form: FORM_PLAIN", "type: EVENT_TYPE_PIECE_PUT", "further_answers: -5");
    }

    private String decode(Timeline run) throws IOException, InterruptedException {
        Path file = Runs.record(run, folder.resolve("run.replay"));
        var zstd = new ProcessBuilder(Tools.require("zstd").toString(), "-dc", file.toString());
        var protoc = new ProcessBuilder(
                Tools.require("protoc").toString(),
                "--proto_path=" + Samples.ROOT.resolve("proto/src/main/protobuf"),
                "--decode=sharkreplay.file.v1.ReplayFile",
                "sharkreplay/file/v1/replay.proto");

        List<Process> pipeline = ProcessBuilder.startPipeline(List.of(zstd, protoc));
        String text = new String(pipeline.get(1).getInputStream().readAllBytes(), UTF_8);

        assertThat(List.of(pipeline.get(0).waitFor(), pipeline.get(1).waitFor()))
                .containsOnly(0);
        assertThat(text).as("no field is unknown to the schema").doesNotContainPattern("(?m)^ *[0-9]");
        assertThat(text.lines().filter(line -> line.equals("blocks {") || line.equals("snapshots {")))
                .hasSize(new Forgery(file).parts.size() - 2);
        return text;
    }
}
