package io.sharkreplay.internal.codec;

import static io.sharkreplay.proto.file.Layer.ATTRIBUTES_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.FORM_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.HUE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.IS_NUMBERED_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.LABEL_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.NAME_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.SIGN_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Layer.SPRITE_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Schema.LAYERS_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Schema.PHASES_FIELD_NUMBER;
import static io.sharkreplay.proto.file.Schema.TEXTS_FIELD_NUMBER;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.file.Text;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The {@code Schema} record: a game's layers, looks and phases, and the texts that show a run without the game's jar. */
final class SchemaCodec {
    private static final int MAX_TEXTS = 2000;

    /** For one text or key, in UTF-8. */
    private static final int MAX_TEXT_BYTES = 4000;

    /** The keys of the texts that a file carries, up to their first dot. The others serve the rules, which it does not carry. */
    private static final Set<String> CARRIED =
            Set.of("title", "layer", "piece", "attribute", "phase", "rule", "answer", "event");

    private SchemaCodec() {}

    /**
     * The record of a schema; empty for {@link Schema#NONE}.
     *
     * @throws IllegalArgumentException if its texts are past a limit
     */
    static MessageWriter encode(Schema schema) {
        MessageWriter message = new MessageWriter();
        for (Layer layer : schema.layers()) {
            message.element(LAYERS_FIELD_NUMBER, encode(layer));
        }
        message.texts(PHASES_FIELD_NUMBER, schema.phases());
        encodeTexts(schema.texts(), message);
        return message;
    }

    private static MessageWriter encode(Layer layer) {
        Look look = layer.look();
        MessageWriter message = new MessageWriter()
                .text(NAME_FIELD_NUMBER, layer.name())
                .number(FORM_FIELD_NUMBER, EnumCodes.FORMS.encode(look.form()))
                .text(SIGN_FIELD_NUMBER, look.sign())
                .text(SPRITE_FIELD_NUMBER, look.sprite())
                .number(HUE_FIELD_NUMBER, look.hue())
                .text(LABEL_FIELD_NUMBER, look.label());
        if (layer instanceof Pieces pieces) {
            message.number(IS_NUMBERED_FIELD_NUMBER, pieces.isNumbered() ? 1 : 0)
                    .texts(ATTRIBUTES_FIELD_NUMBER, pieces.attributes());
        }
        return message;
    }

    private static void encodeTexts(Texts texts, MessageWriter message) {
        Map<String, String> english = texts.in(Locale.ENGLISH);
        int count = 0;
        // The Korean texts have every key, because the English ones stand in for them.
        for (Map.Entry<String, String> korean : new TreeMap<>(texts.in(Locale.KOREAN)).entrySet()) {
            String key = korean.getKey();
            if (!CARRIED.contains(key.indexOf('.') < 0 ? key : key.substring(0, key.indexOf('.')))) {
                continue;
            }
            String inEnglish = english.getOrDefault(key, "");
            if (++count > MAX_TEXTS || isTooLong(key) || isTooLong(inEnglish) || isTooLong(korean.getValue())) {
                throw new IllegalArgumentException(Messages.get("replay.tooMuchText", key, MAX_TEXTS, MAX_TEXT_BYTES));
            }
            message.element(
                    TEXTS_FIELD_NUMBER,
                    new MessageWriter()
                            .text(Text.KEY_FIELD_NUMBER, key)
                            .text(Text.ENGLISH_FIELD_NUMBER, inEnglish)
                            .text(
                                    Text.KOREAN_FIELD_NUMBER,
                                    korean.getValue().equals(inEnglish) ? "" : korean.getValue()));
        }
    }

    private static boolean isTooLong(String text) {
        return text.getBytes(UTF_8).length > MAX_TEXT_BYTES;
    }

    /** The schema in this field of a record; {@link Schema#NONE} if the field is absent. */
    static Schema decode(MessageReader record, int field) throws IOException {
        if (!record.has(field)) {
            return Schema.NONE;
        }
        MessageReader schema =
                record.message(field, TEXTS_FIELD_NUMBER, LAYERS_FIELD_NUMBER, PHASES_FIELD_NUMBER, TEXTS_FIELD_NUMBER);
        List<Layer> layers = new ArrayList<>();
        for (int index = 0; index < schema.count(LAYERS_FIELD_NUMBER, Schema.MAX_LAYERS); index++) {
            layers.add(decodeLayer(
                    schema.element(LAYERS_FIELD_NUMBER, index, ATTRIBUTES_FIELD_NUMBER, ATTRIBUTES_FIELD_NUMBER)));
        }
        MessageReader.require(!layers.isEmpty(), "a schema without layers");
        return new Schema(layers, schema.texts(PHASES_FIELD_NUMBER, Schema.MAX_PHASES), decodeTexts(schema));
    }

    private static Layer decodeLayer(MessageReader layer) throws IOException {
        String name = layer.text(NAME_FIELD_NUMBER, MessageReader.MAX_NAME_BYTES);
        Look look = new Look(
                EnumCodes.FORMS.decode(layer.number(FORM_FIELD_NUMBER)),
                layer.text(SIGN_FIELD_NUMBER, MessageReader.MAX_NAME_BYTES),
                layer.text(SPRITE_FIELD_NUMBER, 3 * Look.MAX_SPRITE_LENGTH),
                layer.number(HUE_FIELD_NUMBER),
                layer.text(LABEL_FIELD_NUMBER, MessageReader.MAX_NAME_BYTES));
        if (look.form().kind() == Grid.class) {
            return Grid.named(name).looking(look);
        }
        if (look.form().kind() == Counter.class) {
            return Counter.named(name).looking(look);
        }
        List<String> names = layer.texts(ATTRIBUTES_FIELD_NUMBER, Pieces.MAX_ATTRIBUTES);
        Attribute[] attributes = new Attribute[names.size()];
        for (int index = 0; index < attributes.length; index++) {
            attributes[index] = Attribute.named(names.get(index));
        }
        boolean isNumbered = layer.number(IS_NUMBERED_FIELD_NUMBER, 0, 1) == 1;
        return (isNumbered ? Pieces.numbered(name, attributes) : Pieces.anonymous(name, attributes)).looking(look);
    }

    private static Texts decodeTexts(MessageReader schema) throws IOException {
        Map<String, String> english = new HashMap<>();
        Map<String, String> korean = new HashMap<>();
        for (int index = 0; index < schema.count(TEXTS_FIELD_NUMBER, MAX_TEXTS); index++) {
            MessageReader text = schema.element(TEXTS_FIELD_NUMBER, index, Text.KOREAN_FIELD_NUMBER);
            String key = text.text(Text.KEY_FIELD_NUMBER, MAX_TEXT_BYTES);
            if (text.has(Text.ENGLISH_FIELD_NUMBER)) {
                english.put(key, printable(text.text(Text.ENGLISH_FIELD_NUMBER, MAX_TEXT_BYTES)));
            }
            if (text.has(Text.KOREAN_FIELD_NUMBER)) {
                korean.put(key, printable(text.text(Text.KOREAN_FIELD_NUMBER, MAX_TEXT_BYTES)));
            }
        }
        return Texts.of(english, korean);
    }

    /** A file's texts are printed, so a control character, which could command a terminal, becomes a space. */
    private static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.isISOControl(characters[i]) ? ' ' : characters[i];
        }
        return new String(characters);
    }
}
