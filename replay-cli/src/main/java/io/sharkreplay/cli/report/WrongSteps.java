package io.sharkreplay.cli.report;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.StepVerifier;
import io.sharkreplay.replay.Verification;
import io.sharkreplay.replay.WrongStep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The steps that {@code verify --each-turn} found wrong, grouped by rule. */
public final class WrongSteps {
    /** A line lists at most this many turns or ranges of turns. */
    private static final int MOST_LISTED = 12;

    private final Map<List<String>, SortedSet<Integer>> turnsByRules = new LinkedHashMap<>();
    private final Map<String, String> sentences = new HashMap<>();
    private final SortedSet<Integer> turns = new TreeSet<>();
    private @Nullable Difference first;

    /** Goes through all steps of a run. */
    public WrongSteps(StepVerifier steps) throws IOException {
        for (Optional<WrongStep> next = steps.next(); next.isPresent(); next = steps.next()) {
            WrongStep step = next.get();
            first = first == null ? steps.difference() : first;
            turns.add(step.turn());
            turnsByRules.computeIfAbsent(step.rules(), rules -> new TreeSet<>()).add(step.turn());
        }
        for (List<String> rules : turnsByRules.keySet()) {
            rules.forEach(rule -> steps.sentenceOf(rule).ifPresent(sentence -> sentences.put(rule, sentence)));
        }
    }

    /** The checks of the file, with these steps as the check of a fresh run. */
    public Verification addTo(Verification file, String solver) {
        List<Verification.Check> passed = new ArrayList<>(file.passed());
        List<Verification.Failure> failures = new ArrayList<>(file.failures());
        if (first == null) {
            passed.add(Verification.Check.FRESH_RUN);
        } else {
            String reason = Messages.get("cli.wrongSteps", solver, turns.size());
            failures.add(
                    new Verification.Failure(Verification.Check.FRESH_RUN, first.turn(), reason, Optional.of(first)));
        }
        return new Verification(passed, failures);
    }

    void print(Terminal terminal) {
        turnsByRules.forEach((rules, where) -> {
            String names = rules.stream().map(rule -> "`" + rule + "`").collect(Collectors.joining(", "));
            String key =
                    rules.isEmpty() ? "cli.brokenNoRule" : rules.size() == 1 ? "cli.brokenRule" : "cli.brokenOneOf";
            terminal.println("\n" + Messages.get(key, names, where.size(), listed(where)));
            for (String rule : rules) {
                if (sentences.containsKey(rule)) {
                    terminal.println("  " + Style.printable(sentences.get(rule)));
                }
            }
        });
        if (first != null) {
            terminal.println("\n" + Messages.get("cli.firstWrongStep", first.turn()));
        }
    }

    /** Such as "2, 5-9 and 17". */
    private static String listed(SortedSet<Integer> turns) {
        int[] all = toArray(turns);
        List<String> parts = new ArrayList<>();
        int next = 0;
        while (next < all.length && parts.size() < MOST_LISTED) {
            int last = next;
            while (last + 1 < all.length && all[last + 1] == all[last] + 1) {
                last++;
            }
            boolean isRange = last - next >= 2;
            parts.add(isRange ? all[next] + "-" + all[last] : String.valueOf(all[next]));
            next = isRange ? last + 1 : next + 1;
        }
        if (next < all.length) {
            return Messages.get("cli.andMoreTurns", String.join(", ", parts), all.length - next);
        }
        String last = parts.remove(parts.size() - 1);
        return parts.isEmpty() ? last : Messages.get("cli.andLastTurn", String.join(", ", parts), last);
    }

    void write(Json out) throws IOException {
        writeTurns("wrongTurns", turns, out);
        out.beginArray("wrongTurnsByRule");
        for (Map.Entry<List<String>, SortedSet<Integer>> group : turnsByRules.entrySet()) {
            List<String> rules = group.getKey();
            out.begin().put("rule", rules.size() == 1 ? rules.get(0) : null).putStrings("rules", rules);
            writeTurns("turns", group.getValue(), out);
            out.end();
        }
        out.endArray();
    }

    private static void writeTurns(String name, SortedSet<Integer> turns, Json out) throws IOException {
        out.beginArray(name);
        for (int turn : turns) {
            out.add(OptionalLong.of(turn));
        }
        out.endArray();
    }

    private static int[] toArray(SortedSet<Integer> turns) {
        return turns.stream().mapToInt(Integer::intValue).toArray();
    }
}
