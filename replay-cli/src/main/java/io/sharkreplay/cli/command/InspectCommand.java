package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.json.WorldJson;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.Language;
import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.report.Reasons;
import io.sharkreplay.cli.report.TurnReport;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark inspect}: the board after a turn, and that turn's events. */
final class InspectCommand extends Subcommand {
    private static final String LAST = "last";

    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Option(
            names = {"-t", "--turn"},
            paramLabel = "N|last")
    String turnName = LAST;

    @Option(names = "--window", paramLabel = "ROW,COL,HEIGHT,WIDTH")
    @Nullable
    Window window;

    @Option(names = "--why")
    boolean why;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        try (Replay replay = Replay.open(file)) {
            int turn = chooseTurn(replay, terminal);
            Cursor cursor = replay.cursorAt(turn);
            WorldView world = cursor.world();
            TurnEvents events = new TurnEvents(world.size());
            events.reset(turn);
            if (!cursor.advance(events)) {
                throw new UsageException("replay.noSuchTurn", file, turn, world.turn());
            }
            Window asked = window == null ? null : window.clippedTo(world.board());
            if (json) {
                try (Json out = new Json(terminal)) {
                    WorldJson.writeFields(
                            world,
                            replay.header(),
                            events,
                            asked == null ? Window.whole(world.board()) : asked,
                            out.begin());
                    if (why) {
                        Language.EN.use();
                        out.putStrings("why", reasons(catalog, replay, world, events, asked));
                    }
                    out.end();
                }
            } else {
                new TurnReport(terminal, catalog.facts(replay.header()))
                        .print(replay.header(), replay.lastTurn(), world, events, asked);
                if (why) {
                    List<String> reasons = reasons(catalog, replay, world, events, asked);
                    Reasons.print(
                            reasons.isEmpty()
                                    ? List.of(Messages.get(
                                            replay.header().shows(Aspect.EVENTS) ? "cli.why.nothing" : "cli.why.none"))
                                    : reasons,
                            terminal);
                }
            }
        }
        return ExitCode.FINE;
    }

    private List<String> reasons(
            Catalog catalog, Replay replay, WorldView world, TurnEvents events, @Nullable Window asked)
            throws IOException {
        Window part = TurnReport.window(world, events, asked);
        int[] shown = part.eventsWithin(events, world);
        int[] acting = Arrays.stream(shown)
                .filter(i -> events.type(i) != EventType.SMELL_DECAYED)
                .map(events::shark)
                .filter(shark -> shark != 0)
                .toArray();
        // Where none does anything, the reason for that is of interest.
        IntStream sharks = acting.length > 0
                ? Arrays.stream(acting)
                : IntStream.iterate(world.nextShark(0), shark -> shark != 0, world::nextShark)
                        .filter(shark -> part.contains(world.sharkCell(shark), world.board()));
        return Reasons.forTurn(catalog, replay, world.turn(), sharks);
    }

    private int chooseTurn(Replay replay, Terminal terminal) throws IOException {
        if (!turnName.equals(LAST) && !turnName.matches("[0-9]{1,9}")) {
            throw new UsageException("cli.badValue", "--turn N|last", turnName);
        }
        boolean last = turnName.equals(LAST);
        ReplayFiles.check(replay, file, last ? Integer.MAX_VALUE : Integer.parseInt(turnName), terminal);
        return last ? replay.lastTurn() : Integer.parseInt(turnName);
    }
}
