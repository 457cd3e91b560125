package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Forwarders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyTest {
    @TempDir
    Path folder;

    @Test
    void everyClassThatPassesEventsOnCoversThemAll() throws NoSuchMethodException {
        for (Class<?> forwarder : Forwarders.beside(Main.class)) {
            Forwarders.assertCoversEveryEvent(forwarder);
        }
    }

    @Test
    void eachTurnListsTheWrongTurnsByRule() {
        Path wrong = Shark.record("baby/tie", folder.resolve("wrong.replay"), "--solver", "first-found");

        Shark.Result text = Shark.run("verify", wrong, "--each-turn");
        JsonNode json = Shark.run("verify", wrong, "--solver", "reference", "--each-turn", "--json")
                .json();

        assertThat(text.exitCode()).isOne();
        assertThat(text.out()).contains("The rule `tie` is broken at turn", "Of equally near fish");
        assertThat(json.get("wrongTurns").get(0).asInt()).isEqualTo(2);
        assertThat(json.get("wrongTurnsByRule")).singleElement().satisfies(group -> {
            assertThat(group.get("rule").asText()).isEqualTo("tie");
            assertThat(group.get("turns")).isEqualTo(json.get("wrongTurns"));
        });
    }

    @Test
    void aRightRunHasNoWrongTurns() {
        Path right = Shark.record("baby/tie", folder.resolve("right.replay"), "--solver", "per-fish");

        Shark.Result result = Shark.run("verify", right, "--each-turn", "--json");

        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("wrongTurns")).hasToString("[]");
    }

    @Test
    void aDamagedFileHasNoListOfWrongTurns() throws IOException {
        Path file = Shark.record("adult/six-sharks", folder.resolve("run.replay"));
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 150] ^= 1;
        Files.write(file, bytes);

        Shark.Result result = Shark.run("verify", file, "--each-turn", "--json");

        assertThat(result.exitCode()).isOne();
        assertThat(result.json().get("failed")).hasToString("[\"CHECKSUMS\"]");
        assertThat(result.json().has("wrongTurns")).isFalse();
    }
}
