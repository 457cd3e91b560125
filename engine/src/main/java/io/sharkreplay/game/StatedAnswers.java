package io.sharkreplay.game;

import io.sharkreplay.game.OddLine.LineKind;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;

/**
 * The answers that stand around the boards of an input, and whose they are. Each follows its board, or each goes before
 * it, or they are listed at the end. Only the whole input tells which.
 */
final class StatedAnswers {
    /** Gap {@code i} is before board {@code i}, and there is one behind the last. */
    private final List<List<Stated>> gaps = new ArrayList<>();

    private final NumberLines lines;

    /** How many numbers the answer of each board has, and their sum. */
    private final List<Integer> lengths = new ArrayList<>();

    private long totalLength;
    private boolean hasAny;
    private boolean hasAnyAfterABoard;

    /** One number of an answer. */
    record Stated(long value, int line, LineKind kind) {}

    StatedAnswers(NumberLines lines) {
        this.lines = lines;
        gaps.add(new ArrayList<>());
    }

    void add(Stated answer) {
        lastGap().add(answer);
        hasAny = true;
        hasAnyAfterABoard |= !lengths.isEmpty();
    }

    void addAll(List<Long> values, int line, LineKind kind) {
        values.forEach(value -> add(new Stated(value, line, kind)));
    }

    void passBoard(int answerLength) {
        gaps.add(new ArrayList<>());
        lengths.add(answerLength);
        totalLength += answerLength;
    }

    /** How many numbers the answer of the last board has; 1 before the first board. */
    int lastLength() {
        return lengths.isEmpty() ? 1 : lengths.get(lengths.size() - 1);
    }

    /** Takes a number before the first board for its answer, if each later board has one before it too. */
    boolean takeAsFirst(Stated number) {
        gaps.get(0).add(number);
        hasAny = true;
        return precedeEachOfSeveral();
    }

    /** Whether so many numbers would answer all boards so far, none of which is followed by an answer yet. */
    boolean wouldBeAll(int count) {
        return count == totalLength && !hasAnyAfterABoard;
    }

    boolean noneSinceLastBoard() {
        return lastGap().isEmpty();
    }

    /** The boards, each with its answer. */
    List<Case> assignTo(List<Case> boards) throws InputException {
        if (!hasAny) {
            return List.copyOf(boards);
        }
        List<List<Stated>> byBoard = byBoard();
        List<Case> cases = new ArrayList<>();
        for (Case board : boards) {
            List<Long> numbers = choose(byBoard.get(cases.size()), lengths.get(cases.size()));
            cases.add(numbers.isEmpty() ? board : withAnswer(board, new Answer(numbers)));
        }
        return List.copyOf(cases);
    }

    private static Case withAnswer(Case board, Answer answer) {
        return new Case(board.scenario(), board.line(), answer.first(), answer.rest());
    }

    private List<List<Stated>> byBoard() {
        int boards = gaps.size() - 1;
        List<Stated> last = withoutTitles(lastGap());
        if (last.size() == totalLength
                && gaps.subList(1, boards).stream().allMatch(List::isEmpty)
                && last.stream().allMatch(answer -> answer.kind() == last.get(0).kind() && !isLoose(answer))) {
            List<List<Stated>> answers = new ArrayList<>();
            int from = 0;
            for (int length : lengths) {
                answers.add(last.subList(from, from + length));
                from += length;
            }
            return answers;
        }
        boolean labelledFirst = last.isEmpty() && !gaps.get(0).stream().allMatch(StatedAnswers::isLoose);
        return labelledFirst || precedeEachOfSeveral() ? gaps.subList(0, boards) : gaps.subList(1, boards + 1);
    }

    private boolean precedeEachOfSeveral() {
        List<List<Stated>> before = gaps.subList(0, gaps.size() - 1);
        return before.size() > 1
                && lastGap().isEmpty()
                && before.stream().noneMatch(List::isEmpty)
                && before.stream()
                                .map(gap -> withoutTitles(gap).get(0).kind())
                                .distinct()
                                .count()
                        == 1;
    }

    /** The numbers of the one answer in a gap, which may be repeated there; empty if there is none. */
    private List<Long> choose(List<Stated> gap, int length) throws InputException {
        List<List<Stated>> answers = split(withoutTitles(gap), length);
        if (answers.stream().anyMatch(answer -> answer.get(0).kind() == LineKind.ANSWER)) {
            answers.removeIf(answer -> answer.get(0).kind() == LineKind.OUTPUT);
        }
        for (List<Stated> answer : answers) {
            int line = answer.get(0).line();
            if (answer.size() < length) {
                throw lines.error(line, Messages.get("input.shortAnswer", answer.size(), length));
            }
            List<Stated> first = answers.get(0);
            if (!valuesOf(answer).equals(valuesOf(first))) {
                throw lines.error(
                        line,
                        Messages.get(
                                "input.twoAnswers",
                                new Answer(valuesOf(first)),
                                first.get(0).line(),
                                new Answer(valuesOf(answer))));
            }
        }
        return answers.isEmpty() ? List.of() : valuesOf(answers.get(0));
    }

    private static List<List<Stated>> split(List<Stated> numbers, int length) {
        List<List<Stated>> answers = new ArrayList<>();
        for (int from = 0; from < numbers.size(); from += length) {
            answers.add(numbers.subList(from, Math.min(from + length, numbers.size())));
        }
        return answers;
    }

    private static List<Long> valuesOf(List<Stated> answer) {
        return answer.stream().map(Stated::value).toList();
    }

    private static List<Stated> withoutTitles(List<Stated> gap) {
        return gap.stream().allMatch(StatedAnswers::isLoose)
                ? gap
                : gap.stream().filter(answer -> !isLoose(answer)).toList();
    }

    private static boolean isLoose(Stated answer) {
        return answer.kind() == LineKind.LOOSE_ANSWER;
    }

    private List<Stated> lastGap() {
        return gaps.get(gaps.size() - 1);
    }
}
