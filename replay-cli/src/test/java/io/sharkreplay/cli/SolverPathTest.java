package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverPathTest {
    private static final String BOARD = "baby/past-size-nine";
    private static final String WALKING_GAME = """
            package example;

            import io.sharkreplay.game.*;
            import io.sharkreplay.world.*;
            import java.util.*;

            public class Walk implements Game, Solver {
                public String id() { return "walk"; }
                public int firstLineWidth() { return 2; }
                public Scenario read(NumberLines lines) throws InputException {
                    int[] line = lines.next(2, () -> "size and steps");
                    return new Scenario("walk", Board.builder(line[0], 1).shark(1, 0, Direction.NONE, 0).build(), line[1]);
                }
                public String format(Scenario scenario) { return scenario.board().size() + " " + scenario.rules()[0] + "\\n"; }
                public Scenario generate(long seed, BoardShape shape) { throw new IllegalArgumentException("no"); }
                public List<Solver> solvers() { return List.of(this); }
                public String game() { return "walk"; }
                public String name() { return REFERENCE; }
                public Play start(Scenario scenario, WorldView world) {
                    return new Play() {
                        public Optional<Outcome> outcome() {
                            return Optional.of(Outcome.finished(99)).filter(end -> world.turn() == scenario.rules()[0]);
                        }
                        public void playTurn(EventSink sink) { sink.moved(1, world.turn() - 1, world.turn(), Direction.RIGHT); }
                    };
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void twoVersionsOfOneSolverFromTwoJarsAreRecordedAndDiffed() throws IOException {
        Path first = solverJar("first");
        Path second = solverJar("second", Jars.SECOND_VERSION);
        Path a = Shark.record(BOARD, folder.resolve("a"), "--solver-path", first, "--solver", "next-door");
        Path b = Shark.record(
                BOARD, folder.resolve("b"), "--solver-path", first, "--solver-path", second, "--solver", "next-door@2");

        JsonNode diff = Shark.run("diff", a, b, "--json").json();

        assertThat(diff.get("firstTurn").asInt()).isEqualTo(2);
        assertThat(diff.at("/onlyInA/0/at").toString()).isEqualTo("{\"row\":2,\"col\":2}");
        assertThat(diff.at("/onlyInB/0/at").toString()).isEqualTo("{\"row\":3,\"col\":1}");
        assertThat(Shark.run("verify", a, b, "--solver-path", first, "--solver-path", second)
                        .exitCode())
                .isZero();
        assertThat(Shark.run("verify", b, "--solver-path", first))
                .matches(result ->
                        result.exitCode() == 2 && result.err().contains("next-door@2 is not here, but next-door@1 is"));
        assertThat(Shark.run(
                                "solve",
                                Samples.path(BOARD),
                                "--solver-path",
                                first,
                                "--solver-path",
                                second,
                                "--solver",
                                "next-door")
                        .err())
                .contains("next-door@1, next-door@2");
    }

    @Test
    void aSolverThatThrowsIsNamedWithItsTurnAndLine() throws IOException {
        Path jar = solverJar("broken", "world.fishAt(to));", "6 / (2 - world.turn()));");

        Shark.Result result = Shark.run(
                "record",
                Samples.path(BOARD),
                "-o",
                folder.resolve("a"),
                "--solver-path",
                jar,
                "--solver",
                "next-door");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .matches(
                        "solver next-door failed at turn 2: .*by zero \\(NextDoorSolver.java:[0-9]+\\), in the plug-in .*broken.jar\\R");
    }

    @Test
    void aJarCanAddAGameWhoseReplaysOpenWithoutIt() throws IOException {
        Path jar = Jars.build(folder.resolve("game"), "Game", "Walk", WALKING_GAME);
        Path replay = folder.resolve("walk.replay");

        assertThat(Shark.runWithInput("4 3\n", "record", "-", "-o", replay, "--solver-path", jar, "--json")
                        .json()
                        .get("answer")
                        .asInt())
                .isEqualTo(99);
        assertThat(Shark.run("inspect", replay, "--json")
                        .json()
                        .at("/sharks/0/col")
                        .asInt())
                .isEqualTo(3);
        assertThat(Shark.run("verify", replay, "--solver-path", jar).exitCode()).isZero();
    }

    @Test
    void aJarsGameReplacesTheBuiltInOneOfItsName() throws IOException {
        Path jar = Jars.build(folder.resolve("game"), "Game", "Walk", WALKING_GAME.replace("\"walk\"", "\"teen\""));

        assertThat(Shark.runWithInput("4 3\n", "solve", "--game", "teen", "--solver-path", jar))
                .isEqualTo(new Shark.Result(0, "99\n", ""));
    }

    private Path solverJar(String name, String... edits) throws IOException {
        return Jars.nextDoor(folder.resolve(name), edits);
    }
}
