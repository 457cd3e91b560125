package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The classification of a line that holds more than digits and spaces. Commas, brackets and table bars count as spaces,
 * so a line either is numbers or contains a word.
 *
 * @param kind what the line is taken for
 * @param word the first word that is not a number
 * @param text the line without its comment marks, if it has a word
 * @param answers the answers that it states, if it stands between boards
 */
record OddLine(LineKind kind, String word, String text, List<Long> answers) {
    static final OddLine PLAIN = new OddLine(LineKind.NUMBERS, "");
    static final OddLine TOO_LONG = new OddLine(LineKind.GARBLED, "...");

    static final String OPENING_BRACKETS = "[{(";
    static final String CLOSING_BRACKETS = "]})";
    static final String SEPARATORS = " \t,;|\"";

    private static final String BETWEEN_NUMBERS = SEPARATORS + OPENING_BRACKETS + CLOSING_BRACKETS;
    private static final String BEFORE_NUMBERS = BETWEEN_NUMBERS + "'`=:>";
    private static final String BEHIND_NUMBERS = SEPARATORS + CLOSING_BRACKETS + "'`";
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
        static final Pattern OPENING = Pattern.compile("^(?:[#*•·\\s]|/[/*]|`|~~~|\"\"\"|'{3}|[>+-](?=\\s))*+");
        static final Pattern CLOSING = Pattern.compile("#|//|/\\*|\\*/|`|\"\"\"|'{3}|<-|←");
        static final Pattern INTEGER = Pattern.compile("-?[0-9]++");
        static final Pattern CASE_LABEL = Pattern.compile("[\\[{(]?\\s*+[0-9]++\\s*+[\\]})]");
        static final Pattern NUMBERED_ANSWER = Pattern.compile("#[0-9]++ ++(-?[0-9]{1,18}+)(?: ++|$)");
        static final Pattern NUMBERED_ANSWERS = Pattern.compile("(?:" + NUMBERED_ANSWER + ")++");
        static final Pattern LETTER_THEN_NUMBERS = Pattern.compile("[A-Za-z] [0-9 ]++");
        static final Pattern ANSWER_TITLE = Pattern.compile("(?i)출력|답|결과|output|answer|expected|result");
        static final Pattern BOARD_TITLE = Pattern.compile("(?i)입력|반례|케이스|input|case");
        static final Pattern ANSWER = Pattern.compile("(?i)[\\[(<]?(?<sample>(?:예제|예시|sample|example)\\s*)?"
                + "(?:(?<sure>정답|답|(?:expected|correct)(?:\\s*(?:output|answer))?|answers?|ans|[-=]+>|→)"
                + "|출력|결과|output|out|result)"
                + "[\\])>*\\s]*(?<colon>(?:[0-9]+\\s*)?[:=]|[은는]|is|-+>)?[*\\s]*"
                + "(?<values>-?[0-9]{1,18}(?<more>(?:[\\s,]+-?[0-9]{1,18})+)?)"
                + "\\s*(?:초|s)?[.*/\\s]*(?:\\(.*\\))?");
    }

    private OddLine(LineKind kind, String word) {
        this(kind, word, "", List.of());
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
        String content = closing.find() ? body.substring(0, closing.start()).strip() : body;
        if (Patterns.CASE_LABEL.matcher(content).matches()) {
            return new OddLine(LineKind.TITLE, content);
        }
        for (var words = new StringTokenizer(content, BETWEEN_NUMBERS); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (!Patterns.INTEGER.matcher(word).matches()) {
                return ofWords(body, word, body.length() < text.length());
            }
            try {
                numbers.accept(Integer.parseInt(word));
            } catch (NumberFormatException tooLarge) {
                return new OddLine(LineKind.GARBLED, word);
            }
        }
        if (!Patterns.NUMBERED_ANSWERS.matcher(text).matches()) {
            return PLAIN;
        }
        List<Long> answers = Patterns.NUMBERED_ANSWER
                .matcher(text)
                .results()
                .map(found -> Long.valueOf(found.group(1)))
                .toList();
        return new OddLine(LineKind.NUMBERS, "", "", answers);
    }

    private static OddLine ofWords(String body, String word, boolean commented) {
        Matcher answer = Patterns.ANSWER.matcher(body);
        if (body.length() <= MAX_LABEL
                && answer.matches()
                && (answer.group("colon") != null
                        || (answer.group("sample") == null && answer.group("more") == null))) {
            LineKind labelled = answer.group("sure") != null ? LineKind.ANSWER : LineKind.OUTPUT;
            List<Long> answers = Patterns.INTEGER
                    .matcher(answer.group("values"))
                    .results()
                    .map(MatchResult::group)
                    .map(Long::valueOf)
                    .toList();
            return new OddLine(answer.group("colon") == null ? LineKind.LOOSE_ANSWER : labelled, word, body, answers);
        }
        LineKind kind;
        if (Patterns.INTEGER.matcher(new StringTokenizer(body).nextToken()).matches()
                || Patterns.LETTER_THEN_NUMBERS.matcher(body).matches()) {
            kind = LineKind.MIXED;
        } else {
            kind = commented && Character.isLetter(body.charAt(0)) ? LineKind.REMARK : LineKind.TITLE;
        }
        return new OddLine(kind, word, body, List.of());
    }

    /** The numbers with which a text ends, and the marks between and behind them; empty if it ends in a word. */
    static String numbersAtEnd(String text) {
        int start = text.length();
        int firstNumber = start;
        while (start > 0 && (isDigit(text, start - 1) || BEHIND_NUMBERS.indexOf(text.charAt(start - 1)) >= 0)) {
            start--;
            if (isDigit(text, start) && start > 0 && BEFORE_NUMBERS.indexOf(text.charAt(start - 1)) >= 0) {
                firstNumber = start;
            }
        }
        return text.substring(firstNumber);
    }

    private static boolean isDigit(String text, int at) {
        return text.charAt(at) >= '0' && text.charAt(at) <= '9';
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

    /** Whether it is a title such as "Output". */
    boolean announcesAnswers() {
        return !text.isEmpty() && Patterns.ANSWER_TITLE.matcher(text).find();
    }

    /** Whether it is a title such as "Input 4". */
    boolean announcesBoard() {
        return !text.isEmpty() && Patterns.BOARD_TITLE.matcher(text).find();
    }

    /** Its words, numbers included. */
    int wordCount() {
        return new StringTokenizer(text, BETWEEN_NUMBERS).countTokens();
    }

    /** Why this is not a line of numbers. */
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
        return Messages.get("input.notANumber", shown);
    }
}
