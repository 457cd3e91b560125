package io.sharkreplay.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Solver;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Checks that the commands tell the same story of one run. */
record Agreement(Subject subject) {
    void assertHolds() throws IOException {
        assertAnswers();
        assertEvents();
        assertLastBoard();
        assertFirstDifference();
    }

    private void assertAnswers() throws IOException {
        String game = subject.game.id();
        Shark.Result solved = subject.run(0, "solve", subject.board, "--game", game, "--solver", subject.solver.name());
        assertThat(solved.out()).isEqualTo(subject.printed() + "\n");
        assertThat(subject.run(0, "info", subject.replay, "--input").out()).isEqualTo(Files.readString(subject.board));
        subject.run(0, "verify", subject.replay);

        Path recovered = subject.newPath();
        assertThat(Shark.run("recover", subject.replay, "-o", recovered).exitCode())
                .isZero();
        assertThat(subject.run(0, "diff", subject.replay, recovered, "--json")
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo("identical");
    }

    /** These commands run without the plug-in, since a replay must open without its game. */
    private void assertEvents() throws IOException {
        int count = subject.events.size();
        List<JsonNode> json = Shark.run("events", subject.replay, "--json").jsonLines();
        assertThat(json)
                .map(event -> event.get("turn").asInt())
                .isEqualTo(subject.events.stream().map(Event::getTurn).toList());
        assertThat(Shark.run("events", subject.replay).out()).hasLineCount(count);
        assertThat(Shark.run("events", subject.replay, "--csv").out()).hasLineCount(count + 1);
        JsonNode counts = Shark.run("info", subject.replay, "--json").json().get("events");
        assertThat(counts.valueStream().mapToInt(JsonNode::asInt).sum()).isEqualTo(count);

        var expected = new ByteArrayOutputStream();
        for (Event event : subject.events) {
            event.writeDelimitedTo(expected);
        }
        var printed = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), printed, OutputStream.nullOutputStream(), Shark.PIPE);
        Shark.runOn(terminal, "events", subject.replay, "--protobuf");
        assertThat(printed.toByteArray()).isEqualTo(expected.toByteArray());

        assertThat(Shark.run("inspect", subject.replay, "--json").json().get("events"))
                .containsExactlyElementsOf(json.stream()
                        .filter(event -> event.get("turn").asInt() == subject.end.turn())
                        .toList());
    }

    private void assertLastBoard() {
        WorldView world = subject.end;
        JsonNode inspected =
                subject.run(0, "inspect", subject.replay, "--json", "--why").json();
        assertThat(subject.run(0, "inspect", subject.replay, "--json", "--why", "--lang", "ko")
                        .json())
                .isEqualTo(inspected);
        assertThat(subject.schema.layers()).isNotEmpty();
        for (Layer layer : subject.schema.layers()) {
            JsonNode shown = inspected.get("layers").get(layer.name());
            if (layer instanceof Grid grid) {
                assertThat(shown.valueStream().flatMap(JsonNode::valueStream).map(JsonNode::asInt))
                        .isEqualTo(IntStream.range(0, world.board().rows() * world.size())
                                .mapToObj(cell -> world.get(grid, cell))
                                .toList());
            } else if (layer instanceof Pieces pieces) {
                assertThat(shown)
                        .map(piece -> piece.get("row").asInt() * world.size()
                                + piece.get("col").asInt())
                        .containsExactlyInAnyOrderElementsOf(
                                world.pieces(pieces).stream().map(Piece::cell).toList());
            } else {
                assertThat(shown.asInt()).isEqualTo(world.get((Counter) layer));
            }
        }
    }

    private void assertFirstDifference() {
        int exitCode = subject.isWrong() ? 1 : 0;
        JsonNode diff = subject.run(exitCode, "diff", subject.referenceReplay, subject.replay, "--json")
                .json();
        JsonNode verify = subject.run(exitCode, "verify", subject.replay, "--solver", Solver.REFERENCE, "--json")
                .json();
        JsonNode compare = subject.run(
                        exitCode,
                        "compare",
                        subject.game.id(),
                        Solver.REFERENCE,
                        subject.solver.name(),
                        "--input",
                        subject.board,
                        "--out",
                        subject.newPath(),
                        "--json")
                .json();

        assertThat(compare.get("verdict")).isEqualTo(diff.get("verdict"));
        assertThat(compare.get("firstTurn")).isEqualTo(diff.get("firstTurn")).isEqualTo(verify.get("firstTurn"));
        assertThat(compare.get("onlyInA")).isEqualTo(diff.get("onlyInA")).isEqualTo(verify.get("onlyInFreshRun"));
        assertThat(compare.get("onlyInB")).isEqualTo(diff.get("onlyInB")).isEqualTo(verify.get("onlyInFile"));
        if (subject.isWrong()) {
            assertThat(compare.at("/runs/0/answerText").asText()).isEqualTo(subject.rightAnswer.text());
            assertThat(compare.at("/runs/1/answer")).isEqualTo(diff.at("/answers/1"));
            assertThat(Path.of(compare.get("page").asText())).isNotEmptyFile();
            Path saved = Path.of(compare.at("/runs/1/replay").asText());
            subject.run(0, "verify", saved);
            subject.run(0, "diff", saved, subject.replay, "--strict");
        }
    }
}
