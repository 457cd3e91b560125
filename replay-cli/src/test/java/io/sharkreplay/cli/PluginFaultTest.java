package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plug-in's bug is blamed on the plug-in, wherever it throws. */
class PluginFaultTest {
    private static final String FAULT = "buggy.fault";

    /** A system property tells it which method fails, and how. */
    private static final String GAME = """
            package example;

            import io.sharkreplay.exam.*;
            import io.sharkreplay.game.*;
            import io.sharkreplay.world.*;
            import java.util.*;

            public class Buggy implements Game, Solver, Examiner {
                static <T> T in(String method, T value) {
                    String[] fault = System.getProperty("buggy.fault", "none").split(" ");
                    return !fault[0].equals(method) ? value : switch (fault[1]) {
                        case "index" -> new ArrayList<T>().get(0);
                        case "assertion" -> throw new AssertionError("broken");
                        case "recursion" -> in(method, value);
                        case "linkage" -> throw new NoSuchMethodError("gone");
                        case "file" -> throw new java.io.UncheckedIOException(new java.nio.file.NoSuchFileException("x"));
                        case "refusal" -> throw new IllegalArgumentException("too small");
                        default -> null;
                    };
                }
                static Scenario board() {
                    return new Scenario("buggy", Board.builder(2, 1).shark(1, 0, Direction.NONE, 0).build());
                }
                public Buggy() { in("new", 0); }
                public String id() { return in("id", "buggy"); }
                public int firstLineWidth() { return 2; }
                public Scenario read(NumberLines lines) throws InputException {
                    lines.next(2, () -> "two numbers");
                    return in("read", board());
                }
                public String format(Scenario scenario) { return in("format", "1 1\\n"); }
                public Scenario generate(long seed, BoardShape shape) { return in("generate", board()); }
                public List<String> explain(Scenario scenario, WorldView world, int shark) { return in("explain", List.of()); }
                public List<Solver> solvers() { return in("solvers", List.of(this)); }
                public List<BoardFamily> families() {
                    return List.of(new BoardFamily("any", 1, random -> in("draw", board())));
                }
                public Optional<Scenario> anyBoard(int size, java.util.random.RandomGenerator random) { return Optional.empty(); }
                public Set<Situation> situationsIn(Scenario scenario) { return in("situations", Set.of()); }
                public String game() { return "buggy"; }
                public String name() { return REFERENCE; }
                public Play start(Scenario scenario, WorldView world) {
                    return new Play() {
                        public Optional<Outcome> outcome() {
                            return Optional.of(Outcome.finished(1)).filter(end -> world.turn() == 1);
                        }
                        public void playTurn(EventSink sink) { sink.moved(1, 0, in("play", 1), Direction.RIGHT); }
                    };
                }
            }
            """;

    @TempDir
    static Path folder;

    private static Path jar;

    @BeforeAll
    static void build() throws IOException {
        Path services = Files.createDirectories(folder.resolve("buggy/META-INF/services"));
        Files.writeString(services.resolve("io.sharkreplay.exam.Examiner"), "example.Buggy");
        jar = Jars.build(folder.resolve("buggy"), "Game", "Buggy", GAME);
        assertThat(run("record - -o run.replay").exitCode()).isZero();
    }

    @AfterEach
    void repair() {
        System.clearProperty(FAULT);
    }

    @ParameterizedTest
    @CsvSource({
        "new, solve",
        "id, solve",
        "read, solve",
        "solvers, solvers",
        "play, solve",
        "play, record - -o other.replay --force",
        "generate, generate buggy",
        "format, info run.replay --input",
        "explain, inspect run.replay --why",
        "draw, generate buggy --aimed",
        "draw, compare buggy reference reference --cases 2",
        "situations, compare buggy reference reference --cases 2"
    })
    void anExceptionNamesThePluginAndItsLine(String method, String line) {
        for (String kind : new String[] {"index", "assertion", "recursion", "linkage", "file", "refusal"}) {
            System.setProperty(FAULT, method + " " + kind);

            Shark.Result result = run(line);

            assertThat(result.exitCode()).as(kind).isEqualTo(2);
            assertThat(result.err())
                    .as(kind)
                    .contains("plug-in " + jar, "Buggy.java:")
                    .doesNotContain("internal error");
        }
    }

    @ParameterizedTest
    @CsvSource({"read, solve", "solvers, solvers", "id, generate buggy"})
    void aNullMakesThePluginASuspect(String method, String line) {
        System.setProperty(FAULT, method + " null");

        assertThat(run(line).err()).contains("plug-in " + jar + " may have").doesNotContain("internal error");
    }

    @Test
    void badInputIsNotBlamedOnThePlugin() {
        assertThat(Shark.runWithInput("1 1 1 1 1\n", "solve", "--solver-path", jar)
                        .err())
                .startsWith("<stdin>:1: ")
                .doesNotContain("plug-in");
    }

    @Test
    void aJarThatCannotBeLoadedIsNamedWithTheCause() throws IOException {
        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve("io.sharkreplay.game.Game"), "example.Missing");
        Path cut = Files.writeString(folder.resolve("cut.jar"), "PK");

        assertThat(Shark.run("solvers", "--solver-path", folder.resolve("classes"))
                        .err())
                .contains("plug-in " + folder.resolve("classes") + " cannot be loaded", "example.Missing");
        assertThat(Shark.run("solvers", "--solver-path", cut).err()).startsWith(cut + ": this is not a jar");
    }

    private static Shark.Result run(String line) {
        Stream<Object> words =
                Stream.of(line.split(" ")).map(word -> word.endsWith(".replay") ? folder.resolve(word) : word);
        return Shark.runWithInput(
                "1 1\n", Stream.concat(words, Stream.of("--solver-path", jar)).toArray());
    }
}
