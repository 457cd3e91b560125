package io.sharkreplay.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The checks of what a game says to people. Where a Korean text is missing, the English one is accepted. */
final class WordsContract {
    private static final int TURN_LIMIT = 20;
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[0-9]");

    private WordsContract() {}

    static void assertNamesEverything(Schema schema) {
        List<String> keys = new ArrayList<>(schema.isEmpty() ? List.of() : List.of("title", "rule.end", "rule.answer"));
        for (Layer layer : schema.layers()) {
            keys.add("layer." + layer.name());
            if (layer instanceof Pieces pieces) {
                pieces.attributes().forEach(attribute -> keys.add("attribute." + attribute.name()));
            }
        }
        schema.phases().forEach(phase -> keys.addAll(List.of("phase." + phase, "rule." + phase)));
        keys.removeAll(schema.texts().in(Locale.ROOT).keySet());
        assertEquals(List.of(), keys, "texts that the game's .properties file lacks");
    }

    static void assertExplains(Catalog catalog, Game game, Scenario board) {
        Locale before = Locale.getDefault(Locale.Category.DISPLAY);
        try {
            for (Locale language : List.of(Locale.ENGLISH, Locale.KOREAN)) {
                Locale.setDefault(Locale.Category.DISPLAY, language);
                assertExplains(
                        new Simulation(game, catalog.solver(game, Solver.REFERENCE), board, TURN_LIMIT), game, board);
            }
        } finally {
            Locale.setDefault(Locale.Category.DISPLAY, before);
        }
    }

    private static void assertExplains(Simulation run, Game game, Scenario board) {
        List<Reason> reasons = new ArrayList<>();
        while (run.advance()) {
            reasons.addAll(game.reasons(board, run.world()));
        }
        reasons.addAll(game.reasonsForAnswer(board, run.world()));
        List<String> sentences = new ArrayList<>(game.explainEnd(board, run.world(), TURN_LIMIT));
        int cells = board.board().rows() * board.board().columns();
        for (Reason reason : reasons) {
            assertTrue(
                    reason.cells().stream().allMatch(cell -> cell >= 0 && cell < cells),
                    () -> "off the board: " + reason);
            sentences.add(reason.text());
        }
        for (String sentence : sentences) {
            assertFalse(
                    sentence.isBlank() || PLACEHOLDER.matcher(sentence).find(),
                    () -> "not a whole sentence: " + sentence);
        }
    }
}
