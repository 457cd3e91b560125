package io.sharkreplay.cli.viewer;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a command has to say around the runs of a page.
 *
 * @param title of the page
 * @param verdict stands first, in place of the comparison's headline
 * @param details stand after the reasons for the difference
 * @param labels one for each run
 * @param base the number of the first row and column
 * @param openAt the turn to show first, if the runs have no difference to show
 * @param turnsAgree whether the command found every turn right, so that the page must not mark a difference
 * @param stepping the source of the second run's program, if it is a program's
 */
public record PageReport(
        String title,
        DomContent verdict,
        DomContent details,
        List<RunLabel> labels,
        int base,
        OptionalInt openAt,
        boolean turnsAgree,
        Optional<Stepping> stepping) {
    /** A report that opens at the first difference, or else at the first turn. */
    public PageReport(String title, DomContent verdict, DomContent details, List<RunLabel> labels, int base) {
        this(title, verdict, details, labels, base, OptionalInt.empty(), false, Optional.empty());
    }

    /** This report, opening at this turn or the nearest one on the page. */
    public PageReport openingAt(int turn) {
        return new PageReport(title, verdict, details, labels, base, OptionalInt.of(turn), turnsAgree, stepping);
    }

    /** This report, for runs that differ only in their answers. It opens at the last turn. */
    public PageReport withTurnsAgreed() {
        return new PageReport(title, verdict, details, labels, base, OptionalInt.of(Integer.MAX_VALUE), true, stepping);
    }

    /** This report, with a program's source beside the boards. */
    public PageReport withStepping(Stepping value) {
        return new PageReport(title, verdict, details, labels, base, openAt, turnsAgree, Optional.of(value));
    }
}
