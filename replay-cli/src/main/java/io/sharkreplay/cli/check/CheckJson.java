package io.sharkreplay.cli.check;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.RecordedTurn;
import io.sharkreplay.judge.SolutionFailure;
import io.sharkreplay.judge.diagnosis.Diagnosis;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.search.SearchPlan;
import io.sharkreplay.judge.watch.Observation;
import io.sharkreplay.judge.watch.WatchEvidence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The line of JSON for one checked solution. */
public final class CheckJson {
    private CheckJson() {}

    public static void write(CheckReport report, SearchPlan plan, Map<SolutionFailure, Path> pages, Terminal terminal)
            throws IOException {
        try (Json out = new Json(terminal)) {
            out.begin()
                    .put("solution", report.solution().name())
                    .put("verdict", report.passed() ? "PASS" : "FAIL")
                    .put("cases", report.cases())
                    .put("savedCases", report.savedCases())
                    .put("seed", plan.seed())
                    .beginArray("failures");
            for (SolutionFailure failure : report.failures()) {
                write(failure, Optional.ofNullable(pages.get(failure)), out);
            }
            out.endArray().begin("situations");
            for (Map.Entry<Situation, Integer> count : report.situations().entrySet()) {
                out.put(count.getKey().name(), count.getValue());
            }
            out.end()
                    .putStrings(
                            "warnings",
                            report.warnings().stream()
                                    .map(CheckReport.Warning::code)
                                    .toList())
                    .end();
        }
    }

    private static void write(SolutionFailure failure, Optional<Path> page, Json out) throws IOException {
        Optional<SolutionFailure.Example> example = failure.example();
        out.begin()
                .put("kind", failure.kind().name())
                .put("input", path(example.map(SolutionFailure.Example::input)))
                .put(
                        "expected",
                        example.stream()
                                .mapToLong(shown -> shown.testCase().expected())
                                .findFirst())
                .put(
                        "expectedText",
                        example.map(shown -> shown.testCase().answer().text()).orElse(null))
                .put("got", failure.got())
                .put("exitCode", failure.exitCode())
                .put("cause", failure.causeName().orElse(null))
                .put("firstTurn", failure.firstTurn())
                .put("rule", failure.rule().map(BrokenRule::id).orElse(null))
                .putStrings(
                        "rules", failure.rules().stream().map(BrokenRule::id).toList())
                .put(
                        "phaseLine",
                        failure.wrongRun()
                                .map(SolutionFailure.WrongRun::phaseLine)
                                .orElse(OptionalInt.empty()))
                .put(
                        "phaseFunction",
                        failure.wrongRun()
                                .flatMap(SolutionFailure.WrongRun::phaseFunction)
                                .orElse(null))
                .put(
                        "lastWrittenLine",
                        failure.recordedTurn().flatMap(RecordedTurn::lastWrite).stream()
                                .mapToInt(Recording.Written::line)
                                .findFirst())
                .put("turnReached", failure.turnReached())
                .put("line", failure.line())
                .put("referenceReplay", path(example.map(SolutionFailure.Example::referenceReplay)))
                .put("wrongReplay", path(failure.wrongRun().map(SolutionFailure.WrongRun::replay)))
                .put("page", path(page));
        if (failure.cause().isPresent()) {
            Diagnosis cause = failure.cause().get();
            out.begin("evidence")
                    .put("matched", cause.matched())
                    .put("telling", cause.telling())
                    .put("rivals", cause.rivals())
                    .put("unanswered", cause.unanswered())
                    .put("traces", cause.traces())
                    .end();
        } else {
            out.put("evidence", OptionalInt.empty());
        }
        writeObserved(failure, out);
        out.end();
    }

    private static void writeObserved(SolutionFailure failure, Json out) throws IOException {
        if (failure.trace().isEmpty()) {
            out.put("observed", OptionalInt.empty());
            return;
        }
        Set<Aspect> aspects = failure.trace().get().observed().aspects();
        out.begin("observed")
                .putStrings(
                        "aspects", aspects.stream().sorted().map(Aspect::name).toList())
                .put("base", failure.base());
        Optional<WatchEvidence> watched = failure.observation().flatMap(Observation::evidence);
        out.put("from", watched.isPresent() ? "variables" : "lines");
        if (watched.isPresent()) {
            out.put("boards", watched.get().boards())
                    .put("rightSteps", watched.get().rightSteps())
                    .beginArray("places");
            for (Map.Entry<Integer, List<String>> place :
                    watched.get().variablesByLine().entrySet()) {
                out.begin()
                        .put("line", place.getKey())
                        .putStrings("variables", place.getValue())
                        .end();
            }
            out.endArray();
        }
        out.end();
    }

    private static @Nullable String path(Optional<Path> file) {
        return file.map(Path::toString).orElse(null);
    }
}
