package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Event;
import io.sharkreplay.replay.Cursor;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reasons of a game without layers, which explains each shark's choice from the board on which that was made. */
final class SharkReasons {
    private static final int MOST_SHARKS_OF_A_TURN = 8;
    private static final int MOST_OF_A_DIFFERENCE = 2;

    private SharkReasons() {}

    /** For the sharks that act in a window. Where none does, the reason for that is of interest. */
    static List<String> forTurn(Catalog catalog, Replay replay, WorldView after, TurnEvents events, Window window)
            throws IOException {
        int[] sharks = Arrays.stream(window.eventsWithin(events, after))
                .filter(i -> events.type(i) != EventType.SMELL_DECAYED)
                .map(events::shark)
                .filter(shark -> shark != 0)
                .distinct()
                .toArray();
        if (sharks.length == 0) {
            sharks = window.pieces(after, SharkLayers.SHARKS).stream()
                    .mapToInt(Piece::id)
                    .toArray();
        }
        List<String> lines = new ArrayList<>(
                explain(catalog, replay, after.turn(), Arrays.stream(sharks).limit(MOST_SHARKS_OF_A_TURN)));
        if (!lines.isEmpty() && sharks.length > MOST_SHARKS_OF_A_TURN) {
            lines.add(Messages.get("cli.why.more", sharks.length - MOST_SHARKS_OF_A_TURN));
        }
        return lines;
    }

    /** For the first sharks that two runs disagree about in a turn, or for the first smells if there is nothing else. */
    static List<String> forDifference(Catalog catalog, Replay full, Difference difference) throws IOException {
        if (disputed(difference).allMatch(event -> sharkOf(event) == 0)) {
            return explain(catalog, full, difference.turn(), involved(full, difference.turn()));
        }
        boolean onlySmells = disputed(difference).allMatch(SharkReasons::isSmell);
        List<String> forSmells = onlySmells ? forEvents(catalog, full, difference) : List.of();
        IntStream sharks = disputed(difference)
                .filter(event -> onlySmells || !isSmell(event))
                .mapToInt(SharkReasons::sharkOf)
                .filter(shark -> shark != 0);
        return forSmells.isEmpty()
                ? explain(catalog, full, difference.turn(), sharks.distinct().limit(MOST_OF_A_DIFFERENCE))
                : forSmells;
    }

    static List<String> forEnd(Catalog catalog, Replay full, Difference difference) throws IOException {
        if (catalog.facts(full.header()).step() == GameFacts.Step.MEAL) {
            int turn = difference.kind() == Difference.Kind.OUTCOME ? difference.turn() + 1 : difference.turn();
            return explain(catalog, full, turn, IntStream.of(1));
        }
        WorldView last =
                difference.kind() == Difference.Kind.B_STOPS_EARLIER ? difference.worldB() : difference.worldA();
        return catalog.findGame(full.header().scenario().game())
                .map(game -> game.explainEnd(
                        full.header().scenario(), last, full.header().turnLimit()))
                .orElse(List.of());
    }

    private static boolean isSmell(Event event) {
        return event.hasSmellLaid() || event.hasSmellDecayed();
    }

    private static List<String> forEvents(Catalog catalog, Replay full, Difference difference) throws IOException {
        Optional<Game> game = Reasons.checkedGame(catalog, full.header());
        if (game.isEmpty()) {
            return List.of();
        }
        WorldView before = full.cursorAt(difference.turn()).world();
        Set<String> lines = new LinkedHashSet<>();
        for (Event event : disputed(difference).limit(MOST_OF_A_DIFFERENCE).toList()) {
            List<String> more = game.get().explainEvent(full.header().scenario(), before, difference.worldA(), event);
            // What holds for both comes once, at the end.
            more.forEach(lines::remove);
            lines.addAll(more);
        }
        return List.copyOf(lines);
    }

    private static Stream<Event> disputed(Difference difference) {
        return Stream.concat(difference.onlyInA().stream(), difference.onlyInB().stream());
    }

    private static List<String> explain(Catalog catalog, Replay replay, int turn, IntStream sharks) throws IOException {
        Scenario scenario = replay.header().scenario();
        Optional<Game> game = Reasons.checkedGame(catalog, replay.header());
        if (game.isEmpty()) {
            return List.of();
        }
        WorldView choice = replay.cursorAt(Reasons.choiceTurn(replay, turn) + 1).world();
        List<String> lines = new ArrayList<>();
        sharks.forEach(shark -> lines.addAll(game.get().explain(scenario, choice, shark)));
        return lines;
    }

    /** Looks back in growing strides, since a replay is read forwards only. */
    static int lastDecisiveTurnBefore(Replay replay, int turn) throws IOException {
        int found = 0;
        for (long stride = 1; found == 0 && stride < 16L * turn; stride *= 16) {
            Cursor cursor = replay.cursorAt((int) Math.max(turn - stride, 0));
            TurnEvents events = new TurnEvents(cursor.world().size());
            for (; cursor.world().turn() < turn - 1 && cursor.advance(events); events.reset(0)) {
                if (events.hasAny(replay.header().decisive())) {
                    found = cursor.world().turn();
                }
            }
        }
        return found;
    }

    private static int sharkOf(Event event) {
        return TurnEvents.of(List.of(event), Board.MAX_SIZE).shark(0);
    }

    /** For a difference that names no shark: the first that does something in that turn, or else shark 1. */
    private static IntStream involved(Replay run, int turn) throws IOException {
        TurnEvents events = new TurnEvents(run.header().scenario().board().columns());
        run.cursorAt(turn).advance(events);
        return IntStream.concat(
                        IntStream.range(0, events.size()).map(events::shark).filter(shark -> shark != 0),
                        IntStream.rangeClosed(1, run.header().scenario().board().sharkCount()))
                .limit(1);
    }
}
