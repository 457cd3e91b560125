package io.sharkreplay.cli.command;

import io.sharkreplay.cli.events.EventFilter;
import io.sharkreplay.cli.events.EventPrinter;
import io.sharkreplay.cli.events.JsonPrinter;
import io.sharkreplay.cli.events.Phases;
import io.sharkreplay.cli.events.ProtobufPrinter;
import io.sharkreplay.cli.events.TablePrinter;
import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.options.TurnRange;
import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.cli.report.TextPrinter;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark events}: streams a replay's events, a whole turn at a time. */
final class EventsCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Option(
            names = {"-t", "--turn"},
            paramLabel = "N|last",
            descriptionKey = "eventsTurn")
    @Nullable
    String turnName;

    @Option(names = "--from", paramLabel = "TURN")
    @Nullable
    Integer from;

    @Option(names = "--to", paramLabel = "TURN")
    @Nullable
    Integer to;

    @Option(names = "--type", paramLabel = "TYPE", split = ",")
    List<EventType> types = new ArrayList<>();

    @Option(names = "--layer", paramLabel = "NAME", split = ",")
    List<String> layers = new ArrayList<>();

    @Option(names = "--phase", paramLabel = "NAME", split = ",")
    List<String> phases = new ArrayList<>();

    @Option(names = "--shark", paramLabel = "N", split = ",")
    List<Integer> sharks = new ArrayList<>();

    @Option(names = "--cell", paramLabel = "ROW,COL")
    List<String> cells = new ArrayList<>();

    @Option(names = "--follow")
    boolean follow;

    @Option(names = "--idle", paramLabel = "TIME")
    @Nullable
    Duration idle;

    @Option(names = "--protobuf")
    boolean protobuf;

    @Option(names = "--csv", descriptionKey = "eventsCsv")
    boolean csv;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        TurnRange range = TurnRange.of(turnName, from, to);
        checkOptions();
        if (follow && !Files.exists(file)) {
            terminal.note(Messages.get("cli.waitingFor", file));
        }
        try (Replay replay = Replay.await(file, patience())) {
            EventFilter filter = filter(replay.header());
            DamagedReplayException damage = findDamage(replay);
            int first = range.from(replay);
            if (turnName != null && !follow && damage == null && first > replay.lastTurn()) {
                throw new UsageException("replay.noSuchTurn", file, first, replay.lastTurn());
            }
            Cursor cursor = replay.cursorAt(first);
            EventPrinter printer = printer(terminal, replay.header());
            try {
                stream(cursor, first, range.to(), filter, printer, terminal);
            } finally {
                printer.flush();
            }
            if (damage != null) {
                terminal.warn(String.valueOf(damage.getMessage()));
            }
        }
        return ExitCode.FINE;
    }

    private void checkOptions() {
        if (json && protobuf) {
            throw new UsageException("cli.notTogether", "--json", "--protobuf");
        }
        if (csv && (json || protobuf)) {
            throw new UsageException("cli.notTogether", "--csv", json ? "--json" : "--protobuf");
        }
        if (idle != null && !follow) {
            throw new UsageException("cli.onlyWith", "--idle", "--follow");
        }
    }

    private Duration patience() {
        if (!follow) {
            return Duration.ZERO;
        }
        return idle == null ? ChronoUnit.FOREVER.getDuration() : idle;
    }

    /** The turns before damage are still printed. The cursor throws if it gets that far. */
    private static @Nullable DamagedReplayException findDamage(Replay replay) throws IOException {
        try {
            replay.check();
            return null;
        } catch (DamagedReplayException damage) {
            return damage;
        }
    }

    private EventFilter filter(RunHeader run) throws IOException {
        EventFilter filter = new EventFilter(run)
                .ofTypes(types)
                .ofSharks(sharks)
                .onCells(cells)
                .inPhases(phases);
        return layers.isEmpty()
                ? filter
                : filter.ofLayers(layers, catalogOption.load().facts(run));
    }

    private EventPrinter printer(Terminal terminal, RunHeader run) throws IOException {
        if (json) {
            return JsonPrinter.lines(terminal.bytes(), run);
        } else if (protobuf) {
            return new ProtobufPrinter(terminal.bytes());
        }
        return csv
                ? new TablePrinter(terminal.bytes(), run)
                : new TextPrinter(
                        terminal, new EventText(run, catalogOption.load().facts(run)));
    }

    private void stream(Cursor cursor, int first, int last, EventFilter filter, EventPrinter printer, Terminal terminal)
            throws IOException {
        TurnEvents events = new TurnEvents(cursor.world().size());
        while (cursor.world().turn() < last && !terminal.isPipeClosed()) {
            int turn = cursor.world().turn() + 1;
            events.reset(turn);
            if (!cursor.advance(events)) {
                printer.flush();
                if (!cursor.advance(events, patience())) {
                    warnIfTorn(cursor, terminal);
                    return;
                }
            }
            if (turn >= first) {
                print(events, filter, printer);
            }
        }
    }

    private static void print(TurnEvents events, EventFilter filter, EventPrinter printer) throws IOException {
        for (int i = 0, phase = Phases.NONE; i < events.size(); i++) {
            phase = Phases.next(events, i, phase);
            if (filter.keeps(events, i, phase)) {
                printer.print(events, i, phase);
            }
        }
    }

    private void warnIfTorn(Cursor cursor, Terminal terminal) {
        if (cursor.outcome().ending() == Ending.TORN) {
            ReplayFiles.warnTorn(file, cursor.world().turn(), terminal);
        }
    }
}
