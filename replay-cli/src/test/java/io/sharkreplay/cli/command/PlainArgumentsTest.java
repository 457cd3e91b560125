package io.sharkreplay.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The quick way to read a command line must never differ from picocli's. */
class PlainArgumentsTest {
    private static final Path TABLE = Path.of("src/main/resources/io/sharkreplay/cli/command/arguments.txt");
    private static final List<String> VALUES = List.of(
            "1",
            "7",
            "a.in",
            "-",
            "-1",
            "2s",
            "ko",
            "never",
            "0,0,2,2",
            "true",
            "",
            "--",
            "solve",
            "99999999999",
            "--nothing");

    /** After a change to a command's arguments, {@code -Dgolden.update} writes the table anew. */
    @Test
    void theTableIsThatOfTheAnnotations() throws IOException {
        StringBuilder table = new StringBuilder();
        Commands.forRunning()
                .getSubcommands()
                .forEach((name, command) -> describe(name, command.getCommandSpec(), table));
        if (System.getProperty("golden.update") != null) {
            Files.writeString(TABLE, table);
        }

        assertThat(TABLE).hasContent(table.toString());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void whateverLineItTakesPicocliReadsTheSame(String name) throws Exception {
        List<String> options =
                Commands.forRunning(name).getSubcommands().get(name).getCommandSpec().optionsMap().keySet().stream()
                        .sorted()
                        .toList();
        SplittableRandom random = new SplittableRandom(name.hashCode());
        int taken = 0;
        for (int trial = 0; trial < 3000 && taken < 40; trial++) {
            Stream<String> words = random.ints(random.nextInt(7), 0, 1000)
                    .mapToObj(
                            n -> n % 3 == 0 ? options.get(n / 3 % options.size()) : VALUES.get(n / 3 % VALUES.size()));
            String[] line = Stream.concat(Stream.of(name), words).toArray(String[]::new);
            Optional<Subcommand> plain = Commands.fromPlainLine(line);
            if (plain.isPresent()) {
                taken++;
                Object parsed = Commands.forRunning(line)
                        .parseArgs(line)
                        .subcommand()
                        .commandSpec()
                        .userObject();
                assertThat(plain.get())
                        .as(String.join(" ", line))
                        .usingRecursiveComparison()
                        .isEqualTo(parsed);
            }
        }
        assertThat(taken).isEqualTo(40);
    }

    static List<String> commands() {
        return Commands.NAMES;
    }

    /** Help, and options that may come several times, are left to picocli. */
    private static void describe(String name, CommandSpec command, StringBuilder table) {
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            int index = parameter.index().min();
            table.append(name + (parameter.arity().min() > 0 ? " <" + index + "> " : " [" + index + "] ")
                    + path(command, parameter) + "\n");
        }
        command.options().stream()
                .filter(option -> !option.usageHelp() && !option.isMultiValue())
                .flatMap(option ->
                        Stream.of(option.names()).map(word -> name + " " + word + " " + path(command, option) + "\n"))
                .sorted()
                .forEach(table::append);
    }

    private static String path(CommandSpec command, ArgSpec argument) {
        Field field = (Field) argument.userObject();
        return command.mixins().entrySet().stream()
                        .filter(mixin -> field.getDeclaringClass()
                                .isInstance(mixin.getValue().userObject()))
                        .map(mixin -> mixin.getKey() + ".")
                        .findFirst()
                        .orElse("")
                + field.getName();
    }
}
