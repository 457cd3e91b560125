package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.ReplayFiles;
import io.sharkreplay.cli.json.EventJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.options.Converters;
import io.sharkreplay.cli.report.EventText;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.game.Ending;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.DamagedReplayException;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import java.io.Flushable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark events}: streams a replay's events, a whole turn at a time. */
final class EventsCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "replay")
    Path file;

    @Option(names = "--from", paramLabel = "TURN")
    int from;

    @Option(names = "--to", paramLabel = "TURN")
    int to = Integer.MAX_VALUE;

    @Option(names = "--type", paramLabel = "TYPE", split = ",")
    List<EventType> types = new ArrayList<>();

    @Option(names = "--shark", paramLabel = "N", split = ",")
    List<Integer> sharks = new ArrayList<>();

    @Option(names = "--follow")
    boolean follow;

    @Option(names = "--idle", paramLabel = "TIME")
    @Nullable
    Duration idle;

    @Option(names = "--protobuf")
    boolean protobuf;

    private interface Printer {
        void print(Event event) throws IOException;
    }

    @Override
    int run(Terminal terminal) throws IOException {
        checkOptions();
        if (follow && !Files.exists(file)) {
            terminal.note(Messages.get("cli.waitingFor", file));
        }
        try (Replay replay = Replay.await(file, patience())) {
            for (int shark : sharks) {
                Converters.inRange(
                        "--shark", shark, 1, replay.header().scenario().board().sharkCount());
            }
            DamagedReplayException damage = findDamage(replay);
            stream(replay.cursorAt(from), terminal);
            if (damage != null) {
                terminal.warn(String.valueOf(damage.getMessage()));
            }
        }
        return ExitCode.FINE;
    }

    private void checkOptions() {
        Converters.inRange("--to", to, Converters.inRange("--from", from, 0, Simulation.MAX_TURNS), Integer.MAX_VALUE);
        if (json && protobuf) {
            throw new UsageException("cli.notTogether", "--json", "--protobuf");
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

    private void stream(Cursor cursor, Terminal terminal) throws IOException {
        if (json) {
            try (Json out = new Json(terminal)) {
                stream(cursor, terminal, event -> EventJson.write(event, out), out);
            }
        } else if (protobuf) {
            stream(cursor, terminal, event -> event.writeDelimitedTo(terminal.bytes()), terminal);
        } else {
            stream(
                    cursor,
                    terminal,
                    event -> terminal.println(Messages.get("cli.eventLine", event.getTurn(), EventText.of(event))),
                    terminal);
        }
    }

    private void stream(Cursor cursor, Terminal terminal, Printer printer, Flushable output) throws IOException {
        TurnEvents events = new TurnEvents(cursor.world().size());
        while (cursor.world().turn() < to) {
            events.reset(cursor.world().turn() + 1);
            if (!cursor.advance(events)) {
                output.flush();
                if (!cursor.advance(events, patience())) {
                    warnIfTorn(cursor, terminal);
                    return;
                }
            }
            for (int i = 0; cursor.world().turn() >= from && i < events.size(); i++) {
                if ((types.isEmpty() || types.contains(events.type(i)))
                        && (sharks.isEmpty() || sharks.contains(events.shark(i)))) {
                    printer.print(events.get(i));
                }
            }
        }
    }

    private void warnIfTorn(Cursor cursor, Terminal terminal) {
        if (cursor.outcome().ending() == Ending.TORN) {
            ReplayFiles.warnTorn(file, cursor.world().turn(), terminal);
        }
    }
}
