package io.sharkreplay.cli.compare;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.pre;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.viewer.Page;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.cli.viewer.PageReport;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.compare.Counterexample;
import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The viewer's page of a counterexample, beside its replays. */
public final class ExamplePage {
    private ExamplePage() {}

    /** A page is an extra: one that cannot be made, as of a board that is too large, must not cost the report. */
    public static Optional<Path> write(Counterexample example, Catalog catalog, Terminal terminal) {
        List<Path> replays = example.replays();
        if (replays.isEmpty()) {
            return Optional.empty();
        }
        Path file = example.input()
                .resolveSibling(String.valueOf(example.input().getFileName()).replaceFirst("\\.in$", ".html"));
        try {
            PageFile.of(file, replays, false)
                    .write(Page.renderWhole(replays, catalog, usual -> withFaults(usual, example)));
            return Optional.of(file);
        } catch (IOException | IllegalArgumentException e) {
            terminal.warn(Messages.get("compare.noPage", ErrorMessages.describe(e)));
            return Optional.empty();
        }
    }

    /** A side that failed is the finding, so it takes the place of the usual verdict. */
    private static PageReport withFaults(PageReport usual, Counterexample example) {
        if (example.faults().isEmpty()) {
            return usual;
        }
        DomContent faults = each(
                example.faults(),
                fault -> each(
                        h2(Messages.get("compare.fails", fault.side())).withClass("failed"),
                        pre(fault.text().lines().map(Style::printable).collect(joining("\n")))));
        PageReport report = new PageReport(
                usual.title(),
                example.comparison().isPresent() ? each(faults, usual.verdict()) : faults,
                usual.details(),
                usual.labels(),
                usual.base());
        return example.firstTurn().isPresent()
                ? report.openingAt(example.firstTurn().getAsInt())
                : report;
    }
}
