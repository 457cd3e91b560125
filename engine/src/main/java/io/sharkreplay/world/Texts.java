package io.sharkreplay.world;

import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A game's words by key, in English and in Korean. Where a Korean text is missing, the English one stands in. In a text,
 * <code>{0}</code> is the first argument, and <code>{0|turn|turns}</code> is a word that agrees with it. Immutable.
 */
public final class Texts {
    /** No texts at all. */
    public static final Texts NONE = of(Map.of(), Map.of());

    private final Class<?> owner;

    // Each is read when it is first needed. Two threads may both read it, and get equal immutable maps.
    private @Nullable Map<String, String> english;
    private @Nullable Map<String, String> korean;

    private Texts(Class<?> owner) {
        this.owner = owner;
    }

    /**
     * The texts in the UTF-8 resources {@code NAME.properties} and {@code NAME_ko.properties}, which lie in the package of
     * the class {@code NAME}. A class inherits the texts of its superclasses, and may replace some.
     */
    public static Texts of(Class<?> owner) {
        return new Texts(owner);
    }

    /** These texts. */
    public static Texts of(Map<String, String> english, Map<String, String> korean) {
        Texts texts = new Texts(Texts.class);
        Map<String, String> filled = new HashMap<>(english);
        filled.putAll(korean);
        texts.english = Map.copyOf(english);
        texts.korean = Map.copyOf(filled);
        return texts;
    }

    /** All texts in Korean for a Korean locale, and in English for any other. */
    public Map<String, String> in(Locale locale) {
        if (english == null) {
            english = read(Map.of(), ".properties");
        }
        if (!locale.getLanguage().equals("ko")) {
            return english;
        }
        if (korean == null) {
            korean = read(english, "_ko.properties");
        }
        return korean;
    }

    /** The text under a key in the display language, if there is one, with its placeholders still in it. */
    public Optional<String> find(String key) {
        return Optional.ofNullable(
                in(Locale.getDefault(Locale.Category.DISPLAY)).get(key));
    }

    /**
     * The text under a key in the display language, with the arguments put in.
     *
     * @throws IllegalArgumentException if there is none
     */
    public String get(String key, Object... arguments) {
        return Messages.fill(
                find(key).orElseThrow(() -> WorldErrors.about("world.noText", owner.getSimpleName(), key)), arguments);
    }

    private Map<String, String> read(Map<String, String> fallback, String suffix) {
        Map<String, String> texts = new HashMap<>();
        for (Class<?> type = owner; type != null && type != Object.class; type = type.getSuperclass()) {
            Properties file = new Properties();
            try (InputStream in = type.getResourceAsStream(type.getSimpleName() + suffix)) {
                if (in != null) {
                    file.load(new InputStreamReader(in, StandardCharsets.UTF_8));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            for (String key : file.stringPropertyNames()) {
                texts.putIfAbsent(key, file.getProperty(key));
            }
        }
        fallback.forEach(texts::putIfAbsent);
        return Map.copyOf(texts);
    }
}
