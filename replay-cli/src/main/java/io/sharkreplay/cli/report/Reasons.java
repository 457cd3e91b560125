package io.sharkreplay.cli.report;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.replay.Difference;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Why the rules do what they do in a turn of a run, in lines for people. A game whose jar is absent gives only its rules. */
public final class Reasons {
    private static final int MOST_OF_A_TURN = 24;
    private static final int FEWEST_OF_A_PHASE = 6;
    private static final int MOST_OF_A_DIFFERENCE = 3;
    private static final String ANSWER = "answer";

    private Reasons() {}

    /** For the part of a turn that lies in a window; empty for a trace, whose boards lack what the rules look at. */
    public static List<String> forTurn(
            Catalog catalog, Replay replay, WorldView after, TurnEvents events, Window window) throws IOException {
        Schema schema = after.board().schema();
        if (schema.isEmpty()) {
            return SharkReasons.forTurn(catalog, replay, after, events, window);
        }
        if (after.turn() == 0 || !showsWholeState(replay.header())) {
            return List.of();
        }
        List<Reason> inView = ofTurn(catalog, replay, after.turn()).stream()
                .filter(reason -> reason.cells().isEmpty()
                        || window.contains(reason.cells().get(0), after.board()))
                .toList();
        List<String> lines = new ArrayList<>();
        for (String phase : schema.phases()) {
            lines.addAll(underRule(
                    schema,
                    phase,
                    inView,
                    Math.max(MOST_OF_A_TURN / schema.phases().size(), FEWEST_OF_A_PHASE)));
        }
        return lines;
    }

    /** How the rules make the answer from a run's last board. */
    public static List<Reason> forAnswer(Catalog catalog, RunHeader run, WorldView last) {
        return checkedGame(catalog, run)
                .map(game -> game.reasonsForAnswer(run.scenario(), last))
                .orElse(List.of());
    }

    /** The rule for the answer, and these reasons under it; empty if there are none. */
    public static List<String> answerLines(Schema schema, List<Reason> forAnswer) {
        return forAnswer.isEmpty() ? List.of() : underRule(schema, ANSWER, forAnswer, FEWEST_OF_A_PHASE);
    }

    /** For the first things that two runs disagree about. Up to the difference, either run will do. */
    public static List<String> forDifference(Catalog catalog, Replay a, Replay b, Difference difference)
            throws IOException {
        Replay full = a.header().shows(Aspect.EVENTS) ? a : b;
        Schema schema = difference.worldA().board().schema();
        boolean isInATurn = difference.kind() == Difference.Kind.EVENTS || difference.kind() == Difference.Kind.STATE;
        if (!isInATurn && (isCutShort(a, difference) || isCutShort(b, difference))) {
            // No rule ends a recording.
            return List.of();
        }
        if (schema.isEmpty()) {
            return isInATurn
                    ? SharkReasons.forDifference(catalog, full, difference)
                    : SharkReasons.forEnd(catalog, full, difference);
        }
        if (difference.kind() == Difference.Kind.OUTCOME) {
            WorldView last = a.header().shows(Aspect.EVENTS) ? difference.worldA() : difference.worldB();
            return underRule(schema, ANSWER, forAnswer(catalog, full.header(), last), FEWEST_OF_A_PHASE);
        }
        if (!isInATurn) {
            return underRule(schema, "end", List.of(), 0);
        }
        BitSet differing = difference.differingCells();
        List<Reason> concerned = ofTurn(catalog, full, difference.turn()).stream()
                .filter(reason -> differing.isEmpty() || reason.cells().stream().anyMatch(differing::get))
                .toList();
        List<String> lines = new ArrayList<>();
        difference.phases().forEach(phase -> lines.addAll(underRule(schema, phase, concerned, MOST_OF_A_DIFFERENCE)));
        return lines;
    }

    /** The turn after which the choices of this one were made; -1 for the start. */
    public static int choiceTurn(Replay replay, int turn) throws IOException {
        return turn == 0 ? -1 : SharkReasons.lastDecisiveTurnBefore(replay, turn);
    }

    public static void print(List<String> reasons, Terminal terminal) {
        if (!reasons.isEmpty()) {
            terminal.println("\n" + terminal.style().bold(Messages.get("cli.why")));
            reasons.forEach(line -> terminal.println("  " + line));
        }
    }

    /** The run's game, if it is at hand and the run shows all that its rules look at. */
    static Optional<Game> checkedGame(Catalog catalog, RunHeader run) {
        Optional<Game> game =
                showsWholeState(run) ? catalog.findGame(run.scenario().game()) : Optional.empty();
        game.ifPresent(found -> found.check(run.scenario()));
        return game;
    }

    private static boolean showsWholeState(RunHeader run) {
        return run.shows(Aspect.EVENTS)
                || (run.shows(Aspect.LAYERS) && run.hidden().isEmpty());
    }

    private static List<Reason> ofTurn(Catalog catalog, Replay replay, int turn) throws IOException {
        Optional<Game> game = checkedGame(catalog, replay.header());
        return game.isEmpty() || turn == 0
                ? List.of()
                : game.get().reasons(replay.header().scenario(), replay.worldAt(turn - 1));
    }

    /** The sentence of a rule, and under it the first of the reasons that belong to it. */
    private static List<String> underRule(Schema schema, String rule, List<Reason> reasons, int most) {
        LayerWords words = new LayerWords(schema);
        Optional<String> sentence = words.text("rule." + rule);
        List<String> lines = new ArrayList<>();
        if (schema.phases().contains(rule)) {
            lines.add(words.phase(rule) + sentence.map(text -> ": " + text).orElse(""));
        } else {
            sentence.ifPresent(lines::add);
        }
        List<Reason> own =
                reasons.stream().filter(reason -> reason.phase().equals(rule)).toList();
        own.stream().limit(most).forEach(reason -> lines.add("  " + Style.printable(reason.text())));
        if (own.size() > most) {
            lines.add("  " + Messages.get("cli.why.more", own.size() - most));
        }
        return lines;
    }

    private static boolean isCutShort(Replay run, Difference difference) throws IOException {
        int lastShared = difference.kind() == Difference.Kind.OUTCOME ? difference.turn() : difference.turn() - 1;
        return run.outcome().ending().isCutShort() && run.lastTurn() <= lastShared;
    }
}
