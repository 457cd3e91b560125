package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Schema;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.TreeSet;

/** The words and shapes that the page's script needs: its own texts, a game's phases, and a shark game's sprites. */
final class PageVocabulary {
    /** The starts of the keys of the texts that the script puts together. */
    private static final List<String> SCRIPT_TEXTS = List.of("page.", "world.direction.");

    private PageVocabulary() {}

    /** Writes the fields. */
    static void write(Schema schema, GameFacts facts, Json out) throws IOException {
        out.beginArray("phases");
        for (String phase : schema.phases()) {
            out.begin().put("title", Style.printable(schema.phaseTitle(phase)));
            out.put("rule", Style.printable(schema.text("rule." + phase).orElse("")))
                    .end();
        }
        out.endArray().begin("sprites");
        for (GameFacts.Piece piece : List.of(GameFacts.Piece.SHARK, GameFacts.Piece.FISH)) {
            out.put(piece.name().toLowerCase(Locale.ROOT), facts.sprite(piece).orElse(""));
        }
        out.end().begin("texts");
        for (String start : SCRIPT_TEXTS) {
            ResourceBundle bundle =
                    Messages.bundle(start.substring(0, start.indexOf('.')), Locale.getDefault(Locale.Category.DISPLAY));
            for (String key : new TreeSet<>(bundle.keySet())) {
                if (key.startsWith(start)) {
                    out.put(key, bundle.getString(key));
                }
            }
        }
        out.end();
    }
}
