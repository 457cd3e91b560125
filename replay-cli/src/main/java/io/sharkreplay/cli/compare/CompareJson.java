package io.sharkreplay.cli.compare;

import io.sharkreplay.cli.json.DifferenceJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Answer;
import io.sharkreplay.judge.compare.CompareReport;
import io.sharkreplay.judge.compare.Counterexample;
import io.sharkreplay.judge.compare.Counterexample.Account;
import io.sharkreplay.judge.compare.RunFault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The result of {@code compare} as one object. Every field is always there: null or empty where it does not apply. */
public final class CompareJson {
    private CompareJson() {}

    public static void write(CompareOutput output, Terminal terminal) throws IOException {
        CompareReport report = output.report();
        try (Json out = new Json(terminal)) {
            out.begin()
                    .put("verdict", report.verdict().name().toLowerCase(Locale.ROOT))
                    .put("game", output.game().id())
                    .putStrings("names", List.of(output.a().name(), output.b().name()))
                    .put("compared", report.byEvents() ? "EVENTS" : "ANSWERS")
                    .put("cases", report.cases())
                    .put("differing", report.differing().cardinality())
                    .putStrings("differingInputs", output.differingOrigins())
                    .put("seed", output.plan().seed())
                    .put("surveyed", report.surveyed())
                    .begin("situations");
            for (Map.Entry<Situation, Integer> situation : report.situations().entrySet()) {
                out.put(situation.getKey().name(), situation.getValue());
            }
            out.end().put("page", output.page().map(Path::toString).orElse(null));
            writeExample(report.example(), out);
            out.end();
        }
    }

    private static void writeExample(Optional<Counterexample> example, Json out) throws IOException {
        out.put("input", example.map(found -> found.input().toString()).orElse(null))
                .put("firstTurn", example.map(Counterexample::firstTurn).orElse(OptionalInt.empty()));
        DifferenceJson.writeEvents(example.flatMap(Counterexample::difference), "onlyInA", "onlyInB", out);
        out.beginArray("runs");
        for (Account account : example.map(Counterexample::accounts).orElse(List.of())) {
            Optional<RunFault> fault = account.result().fault();
            out.begin()
                    .put("answer", account.result().answer().map(Answer::first).orElse(OptionalLong.empty()))
                    .put(
                            "answerText",
                            account.result().answer().map(Answer::text).orElse(null))
                    .put("replay", account.replay().map(Path::toString).orElse(null))
                    .put("fault", fault.map(found -> found.kind().name()).orElse(null))
                    .put("faultTurn", fault.map(RunFault::turn).orElse(OptionalInt.empty()))
                    .end();
        }
        out.endArray();
    }
}
