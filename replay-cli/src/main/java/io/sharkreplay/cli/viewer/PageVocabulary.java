package io.sharkreplay.cli.viewer;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventField;
import io.sharkreplay.world.EventType;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeSet;

/** What the page's script tells a run with: the types of event, the texts, and the game's own sentences and sprites. */
final class PageVocabulary {
    /** The starts of the keys of the texts that the script puts together. */
    private static final List<String> SCRIPT_TEXTS = List.of("page.", "event.", "world.direction.");

    private PageVocabulary() {}

    /** Writes the fields. */
    static void write(GameFacts facts, Json out) throws IOException {
        writeTypes(facts, out.beginArray("eventTypes"));
        writeSprites(facts, out.endArray().begin("sprites"));
        writeTexts(out.end().begin("texts"));
        out.end();
    }

    private static void writeTypes(GameFacts facts, Json out) throws IOException {
        for (EventType type : EventType.values()) {
            out.begin().put("name", type.name()).put("label", type.label());
            out.putStrings(
                    "fields", type.fields().stream().map(EventField::label).toList());
            Optional<String> sentence = facts.sentence(type);
            if (sentence.isPresent()) {
                out.put("sentence", Style.printable(sentence.get()));
            }
            out.end();
        }
    }

    private static void writeSprites(GameFacts facts, Json out) throws IOException {
        for (GameFacts.Piece piece : GameFacts.Piece.values()) {
            Optional<String> path = facts.sprite(piece);
            if (path.isPresent()) {
                out.put(piece.name().toLowerCase(Locale.ROOT), path.get());
            }
        }
    }

    private static void writeTexts(Json out) throws IOException {
        for (String start : SCRIPT_TEXTS) {
            ResourceBundle bundle =
                    Messages.bundle(start.substring(0, start.indexOf('.')), Locale.getDefault(Locale.Category.DISPLAY));
            for (String key : new TreeSet<>(bundle.keySet())) {
                if (key.startsWith(start)) {
                    out.put(key, bundle.getString(key));
                }
            }
        }
    }
}
