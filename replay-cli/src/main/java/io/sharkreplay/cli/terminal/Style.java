package io.sharkreplay.cli.terminal;

import org.jline.utils.AttributedString;

/** Colours text, or leaves it alone. Nothing is told by colour only. */
public record Style(boolean isColoured) {
    private static final char ESCAPE = 0x1B;

    /** Blue, orange, green, pink, sky and gold in the 256-colour palette: apart for most colour-blind readers. */
    private static final int[] OWNER_COLOURS = {33, 208, 36, 170, 81, 178};

    /** Text from a file or a user, without the control characters that could take over a terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text);
        for (int i = 0; i < safe.length(); i++) {
            if (Character.isISOControl(safe.charAt(i)) && safe.charAt(i) != '\t') {
                safe.setCharAt(i, '?');
            }
        }
        return safe.toString();
    }

    /** The columns that a text takes on a terminal: two for Hangul and its kin, none for colours. */
    public static int width(String text) {
        return AttributedString.fromAnsi(text).columnLength();
    }

    /** The text, with spaces behind it up to this width. */
    public static String pad(String text, int width) {
        return text + " ".repeat(Math.max(width - width(text), 0));
    }

    public String bold(String text) {
        return paint("1", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    public String good(String text) {
        return paint("1;32", text);
    }

    public String bad(String text) {
        return paint("1;31", text);
    }

    public String shark(int shark, String text) {
        return paint("1;38;5;16;48;5;" + colourOf(shark), text);
    }

    public String smell(int owner, String text) {
        return paint("38;5;" + colourOf(owner), text);
    }

    private static int colourOf(int shark) {
        return OWNER_COLOURS[(shark - 1) % OWNER_COLOURS.length];
    }

    private String paint(String code, String text) {
        return isColoured ? ESCAPE + "[" + code + "m" + text + ESCAPE + "[0m" : text;
    }
}
