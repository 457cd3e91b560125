package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Verification;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What {@code verify} says at the end of many files. */
public final class VerificationTotal {
    private final Map<Verification.Verdict, Integer> counts = new EnumMap<>(Verification.Verdict.class);

    /** A whole folder lacks the same solver, and needs to be told so only once. */
    private final Set<String> advice = new LinkedHashSet<>();

    public void add(VerificationReport report) {
        counts.merge(report.result().verdict(), 1, Integer::sum);
        report.advice().ifPresent(advice::add);
    }

    /** Of so many files, those that were not added were unreadable. */
    public void print(int files, Terminal terminal) {
        List<String> parts = new ArrayList<>();
        counts.forEach((verdict, count) -> parts.add(Messages.get("suite.count." + verdict, count)));
        int unreadable =
                files - counts.values().stream().mapToInt(Integer::intValue).sum();
        if (unreadable > 0) {
            parts.add(Messages.get("suite.count.UNREADABLE", unreadable));
        }
        String total = Messages.get("suite.total", files, String.join(", ", parts));
        boolean allVerified = counts.getOrDefault(Verification.Verdict.VERIFIED, 0) == files;
        terminal.println("\n"
                + (allVerified ? terminal.style().good(total) : terminal.style().bad(total)));
        advice.forEach(terminal::error);
    }
}
