package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line is that holds more than digits and spaces.
 *
 * @param kind its sort
 * @param word the first word that is no number
 * @param wordCount the words of a {@link LineKind#MIXED} line, numbers included
 * @param answer the answer that it states, if it stands between boards
 */
record OddLine(LineKind kind, String word, int wordCount, OptionalLong answer) {
    static final OddLine PLAIN = new OddLine(LineKind.NUMBERS, "");
    static final OddLine TOO_LONG = new OddLine(LineKind.GARBLED, "...");

    private static final int MAX_LABEL = 200;
    private static final int MAX_WORD = 24;

    enum LineKind {
        /** Numbers or nothing, perhaps behind a comment mark. */
        NUMBERS,
        /** Words behind a comment mark, which may stand inside a board. */
        REMARK,
        /** Words, which may stand between boards. */
        TITLE,
        /** Numbers with a word among them: a title between boards, unless no board follows. */
        MIXED,
        /** Meant as numbers, but unreadable. */
        GARBLED,
        /** "Answer: 14". */
        ANSWER,
        /** "Output: 14", which may be a wrong program's output. */
        OUTPUT,
        /** "Output 1", which is either an answer or the title of one. */
        LOOSE_ANSWER
    }

    /** Compiled only when a file has an odd line. */
    private static final class Patterns {
        static final Pattern OPENING = Pattern.compile("^(?:[#*\\s]|/[/*]|`|~~~|\"\"\"|'''|>(?=\\s))*+");
        static final Pattern CLOSING = Pattern.compile("#|//|/\\*|\\*/|`|\"\"\"|'''|<-|←");
        static final Pattern INTEGER = Pattern.compile("-?[0-9]++");
        static final Pattern NUMBERED_ANSWER = Pattern.compile("#[0-9]+ +(-?[0-9]{1,18})");
        static final Pattern LETTER_THEN_NUMBERS = Pattern.compile("[A-Za-z] [0-9 ]++");
        static final Pattern LIST = Pattern.compile("[0-9]\\s*+[,;]\\s*+[0-9]");
        static final Pattern ANSWER = Pattern.compile("(?i)[\\[(<]?(?<sample>(?:예제|예시|sample|example)\\s*)?"
                + "(?:(?<sure>정답|답|(?:expected|correct)(?:\\s*(?:output|answer))?|answer|ans|[-=]+>|→)"
                + "|출력|결과|output|out|result)"
                + "[\\])>*\\s]*(?<colon>(?:[0-9]+\\s*)?[:=]|[은는]|is|-+>)?[*\\s]*(?<value>-?[0-9]{1,18})"
                + "\\s*(?:초|s)?[.*/\\s]*(?:\\(.*\\))?");
    }

    private OddLine(LineKind kind, String word) {
        this(kind, word, 0, OptionalLong.empty());
    }

    /** Classifies a line, and gives its numbers to {@code numbers}. */
    static OddLine read(String raw, IntConsumer numbers) {
        String text = simplify(raw).strip();
        if (text.indexOf('\0') >= 0) {
            return new OddLine(LineKind.GARBLED, "\0");
        }
        if (text.chars().noneMatch(Character::isLetterOrDigit)) {
            return PLAIN;
        }
        String body = Patterns.OPENING.matcher(text).replaceFirst("");
        Matcher closing = Patterns.CLOSING.matcher(body);
        boolean first = true;
        for (var words = new StringTokenizer(closing.find() ? body.substring(0, closing.start()) : body);
                words.hasMoreTokens();
                first = false) {
            String word = words.nextToken();
            if (!Patterns.INTEGER.matcher(word).matches()) {
                return ofWords(body, word, first, body.length() < text.length());
            }
            try {
                numbers.accept(Integer.parseInt(word));
            } catch (NumberFormatException tooLarge) {
                return new OddLine(LineKind.GARBLED, word);
            }
        }
        Matcher numbered = Patterns.NUMBERED_ANSWER.matcher(text);
        return numbered.matches()
                ? new OddLine(LineKind.NUMBERS, "", 0, OptionalLong.of(Long.parseLong(numbered.group(1))))
                : PLAIN;
    }

    private static OddLine ofWords(String body, String word, boolean first, boolean commented) {
        Matcher answer = Patterns.ANSWER.matcher(body);
        if (body.length() <= MAX_LABEL
                && answer.matches()
                && (answer.group("sample") == null || answer.group("colon") != null)) {
            LineKind labelled = answer.group("sure") != null ? LineKind.ANSWER : LineKind.OUTPUT;
            LineKind kind = answer.group("colon") == null ? LineKind.LOOSE_ANSWER : labelled;
            return new OddLine(kind, word, 0, OptionalLong.of(Long.parseLong(answer.group("value"))));
        }
        LineKind kind;
        if (body.chars().noneMatch(Character::isLetter)
                && Patterns.LIST.matcher(body).find()) {
            kind = LineKind.GARBLED;
        } else if (!first || Patterns.LETTER_THEN_NUMBERS.matcher(body).matches()) {
            return new OddLine(LineKind.MIXED, word, new StringTokenizer(body).countTokens(), OptionalLong.empty());
        } else {
            kind = commented && Character.isLetter(word.charAt(0)) ? LineKind.REMARK : LineKind.TITLE;
        }
        return new OddLine(kind, word);
    }

    /** Turns every kind of space into a space, and full-width letters and digits into plain ones. */
    private static String simplify(String raw) {
        char[] chars = raw.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            boolean endOfFileMark = c == 0x1A;
            if (Character.isSpaceChar(c)
                    || Character.isWhitespace(c)
                    || Character.getType(c) == Character.FORMAT
                    || endOfFileMark) {
                chars[i] = ' ';
            } else if (c >= '！' && c <= '～') {
                chars[i] = (char) (c - '！' + '!');
            } else if (c == '−') {
                chars[i] = '-';
            }
        }
        return new String(chars);
    }

    boolean isNumbers() {
        return kind == LineKind.NUMBERS;
    }

    boolean isRemark() {
        return kind == LineKind.REMARK;
    }

    /** Why this is no line of numbers. */
    String complaint() {
        if (word.indexOf('\0') >= 0) {
            return Messages.get("input.binary");
        }
        if (equals(TOO_LONG)) {
            return Messages.get("input.longLine");
        }
        String shown =
                (word.length() > MAX_WORD ? word.substring(0, MAX_WORD) + "..." : word).replaceAll("\\p{Cc}", "?");
        if (Patterns.INTEGER.matcher(word).matches()) {
            return Messages.get("input.numberTooLarge", shown);
        }
        return Messages.get(kind == LineKind.GARBLED ? "input.commas" : "input.notANumber", shown);
    }
}
