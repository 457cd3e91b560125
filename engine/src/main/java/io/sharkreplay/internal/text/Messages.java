package io.sharkreplay.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Looks up text for people. The key {@code input.shortRow} lives in the bundle {@code io/sharkreplay/text/input}.
 *
 * <p>In a text, <code>{0}</code> is the first argument, and <code>{0|turn|turns}</code> is a word that agrees with it.
 * MessageFormat is not used because it would write line 1000 as "1,000" and swallow apostrophes.
 */
public final class Messages {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");

    private Messages() {}

    /** The text in the default display locale. */
    public static String get(String key, Object... arguments) {
        return get(Locale.getDefault(Locale.Category.DISPLAY), key, arguments);
    }

    /** The text in Korean for a Korean locale, and in English for any other. */
    public static String get(Locale locale, String key, Object... arguments) {
        return fill(bundle(key.substring(0, key.indexOf('.')), locale).getString(key), arguments);
    }

    /** A text with its arguments put in. A placeholder that has none stays as it is. */
    public static String fill(String text, Object... arguments) {
        return PLACEHOLDER.matcher(text).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1));
            String value = index < arguments.length ? String.valueOf(arguments[index]) : found.group();
            return Matcher.quoteReplacement(found.group(2) == null ? value : found.group(value.equals("1") ? 2 : 3));
        });
    }

    /** A game's names in both languages: the texts {@code GAME.aliases}, which commas divide, and {@code GAME.title}. */
    public static List<String> names(String game) {
        List<String> names = new ArrayList<>();
        for (Locale locale : List.of(Locale.ROOT, Locale.KOREAN)) {
            names.addAll(List.of(get(locale, game + ".aliases").split(", *")));
            names.add(get(locale, game + ".title"));
        }
        return names;
    }

    /** A cell, the same in every language. */
    public static String cell(int row, int col) {
        return "(" + row + "," + col + ")";
    }

    /** The cell with this number on a board with so many columns. */
    public static String cellNumbered(int cell, int columns) {
        return cell(cell / columns, cell % columns);
    }

    /** A whole bundle, for a library that looks up its own keys. */
    public static ResourceBundle bundle(String name, Locale locale) {
        return ResourceBundle.getBundle(
                "io.sharkreplay.text." + name,
                locale.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ROOT,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
