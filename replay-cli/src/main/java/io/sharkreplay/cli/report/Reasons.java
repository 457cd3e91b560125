package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Aspect;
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
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reference's reasons for a turn, given the board on which the choice was made. */
public final class Reasons {
    private static final int MOST_SHARKS_OF_A_TURN = 8;
    private static final int MOST_OF_A_DIFFERENCE = 2;

    private Reasons() {}

    /** For these sharks; empty for a trace, whose boards lack what the rules look at. */
    public static List<String> forTurn(Catalog catalog, Replay replay, int turn, IntStream sharks) throws IOException {
        return explain(catalog, replay, turn, sharks.distinct().limit(MOST_SHARKS_OF_A_TURN));
    }

    /** For the first sharks, or smells, that the two runs disagree about. Up to the difference, either run will do. */
    public static List<String> forDifference(Catalog catalog, Replay a, Replay b, Difference difference)
            throws IOException {
        Replay full = a.header().observed().contains(Aspect.EVENTS) ? a : b;
        if (difference.kind() != Difference.Kind.EVENTS && difference.kind() != Difference.Kind.STATE) {
            return forEnd(catalog, full, difference, isCutShort(a, difference) || isCutShort(b, difference));
        }
        if (disputed(difference).allMatch(event -> sharkOf(event) == 0)) {
            return explain(catalog, full, difference.turn(), involved(full, difference.turn()));
        }
        if (disputed(difference).allMatch(SmellReasons::isSmell)) {
            return forSmells(catalog, full, difference);
        }
        IntStream sharks = disputed(difference)
                .filter(event -> !SmellReasons.isSmell(event))
                .mapToInt(Reasons::sharkOf)
                .filter(shark -> shark != 0);
        return explain(catalog, full, difference.turn(), sharks.distinct().limit(MOST_OF_A_DIFFERENCE));
    }

    /** The turn after which the choices of this one were made; -1 for the start. */
    public static int choiceTurn(Replay replay, int turn) throws IOException {
        return turn == 0 ? -1 : lastDecisiveTurnBefore(replay, turn);
    }

    public static void print(List<String> reasons, Terminal terminal) {
        if (!reasons.isEmpty()) {
            terminal.println("\n" + terminal.style().bold(Messages.get("cli.why")));
            reasons.forEach(line -> terminal.println("  " + line));
        }
    }

    private static List<String> forEnd(Catalog catalog, Replay full, Difference difference, boolean cutShort)
            throws IOException {
        if (cutShort) {
            // No rule ends a recording.
            return List.of();
        }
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

    private static boolean isCutShort(Replay run, Difference difference) throws IOException {
        int lastShared = difference.kind() == Difference.Kind.OUTCOME ? difference.turn() : difference.turn() - 1;
        return run.outcome().ending().isCutShort() && run.lastTurn() <= lastShared;
    }

    private static List<String> forSmells(Catalog catalog, Replay full, Difference difference) throws IOException {
        if (!full.header().observed().contains(Aspect.EVENTS)) {
            return List.of();
        }
        SmellReasons smells = new SmellReasons(full.cursorAt(difference.turn()).world(), difference.worldA());
        Set<String> lines = new LinkedHashSet<>();
        for (Event event : disputed(difference).limit(MOST_OF_A_DIFFERENCE).toList()) {
            List<String> more =
                    smells.explain(event, explain(catalog, full, difference.turn(), IntStream.of(sharkOf(event))));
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
        Optional<Game> game = catalog.findGame(scenario.game());
        if (game.isEmpty() || !replay.header().observed().contains(Aspect.EVENTS)) {
            return List.of();
        }
        game.get().check(scenario);
        WorldView choice = replay.cursorAt(choiceTurn(replay, turn) + 1).world();
        List<String> lines = new ArrayList<>();
        sharks.forEach(shark -> lines.addAll(game.get().explain(scenario, choice, shark)));
        return lines;
    }

    /** Looks back in growing strides, since a replay is read forwards only. */
    private static int lastDecisiveTurnBefore(Replay replay, int turn) throws IOException {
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
