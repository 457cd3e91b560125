package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.json.WorldJson;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.options.TurnRange;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.Departure;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.TurnReport;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark inspect}: the board after a turn, or after each of a range, and the turn's events. */
final class InspectCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Option(
            names = {"-t", "--turn"},
            paramLabel = "N|last")
    @Nullable
    String turnName;

    @Option(names = "--from", paramLabel = "TURN")
    @Nullable
    Integer from;

    @Option(names = "--to", paramLabel = "TURN")
    @Nullable
    Integer to;

    @Option(names = "--window", paramLabel = "ROW,COL,HEIGHT,WIDTH")
    @Nullable
    Window window;

    @Option(names = "--why")
    boolean why;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        TurnRange range =
                TurnRange.of(turnName == null && from == null && to == null ? TurnRange.LAST : turnName, from, to);
        Catalog catalog = catalogOption.load();
        try (Replay replay = Replay.open(file)) {
            ReplayFiles.check(replay, file, range.to(), terminal);
            int first = range.from(replay);
            Cursor cursor = replay.cursorAt(first);
            TurnEvents events = new TurnEvents(cursor.world().size());
            for (int turn = first; turn <= range.to() && !terminal.isPipeClosed(); turn++) {
                events.reset(turn);
                if (!cursor.advance(events)) {
                    if (turn == first) {
                        throw new UsageException(
                                "replay.noSuchTurn", file, turn, cursor.world().turn());
                    }
                    break;
                }
                if (turn > first && !json) {
                    terminal.println("");
                }
                print(catalog, replay, cursor.world(), events, terminal);
            }
        }
        return ExitCode.FINE;
    }

    private void print(Catalog catalog, Replay replay, WorldView world, TurnEvents events, Terminal terminal)
            throws IOException {
        if (json && why) {
            Language.EN.use();
        }
        RunHeader run = replay.header();
        TurnReport report = new TurnReport(terminal, run, catalog.facts(run));
        List<Reason> forAnswer =
                why && Departure.endingAfter(replay, world.turn()).orElse(null) == Ending.FINISHED
                        ? Reasons.forAnswer(catalog, run, world)
                        : List.of();
        Window part = window != null ? window.clippedTo(world.board()) : report.window(world, events, forAnswer);
        List<String> reasons = new ArrayList<>();
        if (why) {
            reasons.addAll(Departure.lines(catalog, replay, world.turn()));
            reasons.addAll(Reasons.forTurn(catalog, replay, world, events, part));
            reasons.addAll(Reasons.answerLines(world.board().schema(), forAnswer));
        }
        if (json) {
            try (Json out = new Json(terminal)) {
                WorldJson.writeFields(
                        world,
                        run,
                        report.facts(),
                        events,
                        window != null ? part : Window.whole(world.board()),
                        out.begin());
                if (why) {
                    out.putStrings("why", reasons);
                }
                out.end();
            }
            return;
        }
        report.print(replay.lastTurn(), world, events, part, forAnswer);
        if (why && reasons.isEmpty()) {
            reasons.add(Messages.get(run.shows(Aspect.EVENTS) ? "cli.why.nothing" : "cli.why.none"));
        }
        Reasons.print(reasons, terminal);
    }
}
