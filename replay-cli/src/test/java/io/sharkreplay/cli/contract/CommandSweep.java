package io.sharkreplay.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Solver;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Runs one command in both languages and with each of its switches. It knows no command: the arguments follow from the
 * labels of the parameters, and the expectations from the names of the JSON fields.
 */
record CommandSweep(CommandSpec command, Subject subject) {
    /** A placeholder that was left in a text, or the marks of a bug. */
    private static final String BROKEN_TEXT = "\\{[0-9][}|]|\\bnull\\b|Optional\\[|io\\.sharkreplay|internal error";

    private static final Set<String> NO_FORMS = Set.of("--help", "--force", "--json");

    static boolean runsPrograms(CommandSpec command) {
        return hasParameter(command, "SOLUTION");
    }

    void assertJson() throws IOException {
        run("--json").jsonLines().forEach(this::assertAgreesWithTheLibrary);
    }

    void assertEveryForm() throws IOException {
        assertJson();
        assertWellWritten(run());
        assertWellWritten(run("--lang", "ko"));
        for (OptionSpec option : command.options()) {
            if (option.arity().max() == 0 && !NO_FORMS.contains(option.longestName())) {
                Shark.Result result = run(option.longestName());
                assertSaysSomething(result.out() + result.err());
            }
        }
    }

    /** Whether the command compares the subject's run with the reference's, and says so in its exit code. */
    private boolean judges() {
        return runsPrograms(command) || (hasParameter("B") && !has("--output")) || checksAgainstSolver();
    }

    private boolean checksAgainstSolver() {
        return has("--solver") && !has("--game");
    }

    /** The list of events is rightly empty if the run has none. */
    private void assertSaysSomething(String output) {
        if (!subject.events.isEmpty()) {
            assertThat(output).isNotBlank();
        }
    }

    private void assertWellWritten(Shark.Result result) {
        assertSaysSomething(result.out());
        assertThat(result.out() + result.err()).doesNotContainPattern(BROKEN_TEXT);
    }

    /** An object with a type is an event, whose fields have meanings of their own. */
    private void assertAgreesWithTheLibrary(JsonNode json) {
        Map<String, Object> truth = Map.of(
                "game", subject.game.id(),
                "solver", subject.solver.name(),
                "turns", subject.end.turn(),
                "ending", subject.outcome.ending(),
                "answer",
                        subject.outcome
                                .wholeAnswer()
                                .map(answer -> answer.numbers().get(0).toString())
                                .orElse("null"),
                "answerText", subject.outcome.wholeAnswer().map(Answer::text).orElse("null"),
                "rows", subject.end.board().rows(),
                "columns", subject.end.board().columns(),
                "verdict", subject.isWrong() ? "different FAILED FAIL" : "identical VERIFIED PASS");
        truth.forEach((name, value) -> {
            if (json.has(name) && !json.has("type")) {
                assertThat(json.get(name).asText())
                        .as(name)
                        .isIn(
                                name.equals("verdict")
                                        ? List.of(value.toString().split(" "))
                                        : List.of(value.toString()));
            }
        });
        assertThat(json.has("answerText"))
                .as("answerText stands wherever answer does")
                .isEqualTo(json.has("answer"));
    }

    private Shark.Result run(String... form) throws IOException {
        List<Object> words = new ArrayList<>(List.of(command.name()));
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            for (String label : labelsOf(parameter)) {
                words.add(valueOf(label));
            }
        }
        if (hasParameter("INPUT")) {
            words.addAll(List.of("--game", subject.game.id(), "--solver", subject.solver.name()));
        } else if (checksAgainstSolver()) {
            words.addAll(List.of("--solver", Solver.REFERENCE));
        }
        Map<String, Object> options = Map.of(
                "--output",
                subject.newPath(),
                "--out",
                subject.newPath(),
                "--input",
                subject.board,
                "--seed",
                1,
                "--solver-path",
                subject.plugin);
        options.forEach((name, value) -> words.addAll(has(name) ? List.of(name, value) : List.of()));
        words.addAll(List.of(form));

        Shark.Result result = Shark.run(words.toArray());
        boolean needsMoreOfTheSolver =
                !subject.solver.canResume() && result.err().contains("Solver.canResume");
        int exitCode = needsMoreOfTheSolver ? 2 : subject.isWrong() && judges() ? 1 : 0;
        assertThat(result.exitCode()).as("%s%n%s", words, result.err()).isEqualTo(exitCode);
        return result;
    }

    private Object valueOf(String label) throws IOException {
        return switch (label) {
            case "GAME" -> subject.game.id();
            case "INPUT" -> subject.board;
            case "FILE", "FILE|FOLDER" -> subject.replay;
            case "A" -> hasParameter("GAME") ? Solver.REFERENCE : subject.referenceReplay;
            case "B" -> hasParameter("GAME") ? subject.solver.name() : subject.replay;
            case "SOLUTION" -> programThatPrintsTheSolversAnswer();
            default -> throw new AssertionError("Say here what a parameter labelled " + label + " takes.");
        };
    }

    private Path programThatPrintsTheSolversAnswer() throws IOException {
        Tools.require("python3", "python");
        String source =
                subject.printed().lines().map(line -> "print('" + line + "')\n").collect(Collectors.joining());
        return Files.writeString(subject.folder.resolve("constant.py"), source);
    }

    private boolean has(String valueOption) {
        OptionSpec option = command.findOption(valueOption);
        return option != null && option.arity().max() > 0;
    }

    private boolean hasParameter(String label) {
        return hasParameter(command, label);
    }

    private static boolean hasParameter(CommandSpec command, String label) {
        return command.positionalParameters().stream()
                .anyMatch(parameter -> labelsOf(parameter).contains(label));
    }

    private static List<String> labelsOf(PositionalParamSpec parameter) {
        return List.of(parameter.paramLabel().split(" "));
    }
}
