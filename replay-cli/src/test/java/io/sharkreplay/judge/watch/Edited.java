package io.sharkreplay.judge.watch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** Checks a correct program with mistakes put in, on one board. */
final class Edited {
    private Edited() {}

    /** The program is a style or a resource. Edits are "old => new", with ";;" between them and "\n" for a line break. */
    static Path program(String name, String edits, Path folder) throws IOException {
        Tools.requireToWatch(name);
        Path own = Samples.ROOT
                .resolve("replay-cli/src/test/resources/io/sharkreplay/judge/watch")
                .resolve(name);
        String code = Files.readString(
                Files.exists(own) ? own : Samples.ROOT.resolve("samples/styles").resolve(name));
        for (String edit : edits.replace("\\n", "\n").split(" ;; ", -1)) {
            String[] sides = edit.split(" => ", -1);
            assertThat(code).contains(sides[0]);
            code = code.replace(sides[0], sides[1]);
        }
        return Files.writeString(folder.resolve(name), code);
    }

    /** The board has "/" between its lines, or names a sample. */
    static Shark.Result check(Path program, String board, Object... options) throws IOException {
        String game = String.valueOf(program.getFileName())
                .replaceFirst("(?<=.)[_A-Z].*", "")
                .toLowerCase(Locale.ROOT);
        Path input = Character.isDigit(board.charAt(0))
                ? Files.writeString(program.resolveSibling("board.in"), board.replace('/', '\n') + "\n")
                : Samples.path(game + "/" + board);
        return Shark.run(Stream.concat(
                        Stream.of("check", game, program, "--input", input, "--out", program.resolveSibling("out")),
                        Stream.of(options))
                .toArray());
    }

    static JsonNode failure(Path program, String board) throws IOException {
        return check(program, board, "--json").json().at("/failures/0");
    }

    /** Such as "2 fly merge". */
    static String turnAndRules(JsonNode failure) {
        StringBuilder text = new StringBuilder(failure.path("firstTurn").asText());
        failure.path("rules").forEach(rule -> text.append(' ').append(rule.asText()));
        return text.toString();
    }
}
