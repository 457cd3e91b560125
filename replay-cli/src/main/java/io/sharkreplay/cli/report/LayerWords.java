package io.sharkreplay.cli.report;

import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Schema;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;

/** A game's own words for its layers and phases. They may come from a file, so control characters are taken out. */
record LayerWords(Schema schema) {
    Optional<String> text(String key) {
        return schema.text(key).map(Style::printable);
    }

    String layer(Layer layer) {
        return Style.printable(schema.title(layer));
    }

    /** The word for one piece of a layer. */
    String piece(Layer layer) {
        return text("piece." + layer).orElseGet(() -> layer(layer));
    }

    String phase(String phase) {
        return Style.printable(schema.phaseTitle(phase));
    }

    String attribute(Attribute attribute) {
        return Style.printable(schema.title(attribute));
    }

    /** Such as "mass 5, facing up". */
    String attributes(List<Attribute> attributes, ToIntFunction<Attribute> values) {
        StringJoiner text = new StringJoiner(", ");
        for (Attribute attribute : attributes) {
            text.add(attribute(attribute) + " " + value(attribute, values.applyAsInt(attribute)));
        }
        return text.toString();
    }

    static String value(Attribute attribute, int value) {
        return attribute.isFacing() ? way(value) : Integer.toString(value);
    }

    static String way(int headingCode) {
        return Messages.get("world.direction." + Heading.ofCode(headingCode));
    }
}
