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
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reference's reasons for a turn, given the board on which the choice was made. */
public final class Reasons {
    private static final int MOST_SHARKS_OF_A_TURN = 8;
    private static final int MOST_SHARKS_OF_A_DIFFERENCE = 2;

    private Reasons() {}

    /** For these sharks; empty for a trace, whose boards lack what the rules look at. */
    public static List<String> forTurn(Catalog catalog, Replay replay, int turn, IntStream sharks) throws IOException {
        return explain(catalog, replay, turn, sharks.distinct().limit(MOST_SHARKS_OF_A_TURN));
    }

    /** For the first sharks that the two runs disagree about. Up to the difference, either run will do. */
    public static List<String> forDifference(Catalog catalog, Replay a, Replay b, Difference difference)
            throws IOException {
        Replay full = a.header().observed().contains(Aspect.EVENTS) ? a : b;
        boolean lengthOnly = difference.kind() != Difference.Kind.EVENTS && difference.kind() != Difference.Kind.STATE;
        if (lengthOnly && catalog.facts(full.header()).step() == GameFacts.Step.TURN) {
            WorldView last =
                    difference.kind() == Difference.Kind.B_STOPS_EARLIER ? difference.worldB() : difference.worldA();
            return List.of(Messages.get(
                    "cli.why.end", last.turn(), last.sharksLeft(), full.header().turnLimit()));
        }
        IntStream sharks = Stream.concat(difference.onlyInA().stream(), difference.onlyInB().stream())
                .mapToInt(Reasons::sharkOf);
        boolean noEvents =
                difference.onlyInA().isEmpty() && difference.onlyInB().isEmpty();
        int turn = difference.kind() == Difference.Kind.OUTCOME ? difference.turn() + 1 : difference.turn();
        return explain(
                catalog,
                full,
                turn,
                noEvents ? IntStream.of(1) : sharks.distinct().limit(MOST_SHARKS_OF_A_DIFFERENCE));
    }

    public static void print(List<String> reasons, Terminal terminal) {
        if (!reasons.isEmpty()) {
            terminal.println("\n" + terminal.style().bold(Messages.get("cli.why")));
            reasons.forEach(line -> terminal.println("  " + line));
        }
    }

    private static List<String> explain(Catalog catalog, Replay replay, int turn, IntStream sharks) throws IOException {
        Scenario scenario = replay.header().scenario();
        Optional<Game> game = catalog.findGame(scenario.game());
        if (game.isEmpty() || !replay.header().observed().contains(Aspect.EVENTS)) {
            return List.of();
        }
        game.get().check(scenario);
        WorldView choice = turn == 0 ? replay.cursor().world() : replay.worldAt(lastDecisiveTurnBefore(replay, turn));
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
        return switch (EventType.of(event)) {
            case MOVED -> event.getMoved().getShark();
            case ATE -> event.getAte().getShark();
            case GREW -> event.getGrew().getShark();
            case EVICTED -> event.getEvicted().getShark();
            case SMELL_DECAYED -> event.getSmellDecayed().getShark();
            case SMELL_LAID -> event.getSmellLaid().getShark();
        };
    }
}
