package io.sharkreplay.game;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.internal.text.OddLine.LineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The answers that stand around the boards of an input, and whose they are. Each follows its board, or each goes before
 * it, or they are listed at the end. Only the whole input tells which.
 */
final class StatedAnswers {
    /** Gap {@code i} is before board {@code i}, and there is one behind the last. */
    private final List<List<Stated>> gaps = new ArrayList<>();

    private final NumberLines lines;
    private boolean hasAny;

    record Stated(long value, int line, LineKind kind) {}

    StatedAnswers(NumberLines lines) {
        this.lines = lines;
        passBoard();
    }

    void add(Stated answer) {
        lastGap().add(answer);
        hasAny = true;
    }

    void passBoard() {
        gaps.add(new ArrayList<>());
    }

    /** Takes a number before the first board for its answer, if each later board has one before it too. */
    boolean takeAsFirst(Stated number) {
        gaps.get(0).add(number);
        hasAny = true;
        return precedeEachOfSeveral();
    }

    /** Whether no answer has come since the first board. */
    boolean isEmpty() {
        return gaps.stream().skip(1).allMatch(List::isEmpty);
    }

    /** The boards, each with its answer. */
    List<Case> assignTo(List<Case> boards) throws InputException {
        if (!hasAny) {
            return List.copyOf(boards);
        }
        List<List<Stated>> byBoard = byBoard();
        List<Case> cases = new ArrayList<>();
        for (Case board : boards) {
            cases.add(new Case(board.scenario(), board.line(), choose(byBoard.get(cases.size()))));
        }
        return List.copyOf(cases);
    }

    private List<List<Stated>> byBoard() {
        int boards = gaps.size() - 1;
        List<Stated> last = withoutTitles(lastGap());
        if (last.size() == boards
                && gaps.subList(1, boards).stream().allMatch(List::isEmpty)
                && last.stream().allMatch(answer -> answer.kind() == last.get(0).kind() && !isLoose(answer))) {
            return last.stream().map(List::of).toList();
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

    private OptionalLong choose(List<Stated> gap) throws InputException {
        boolean hasSure = gap.stream().anyMatch(answer -> answer.kind() == LineKind.ANSWER);
        List<Stated> answers = withoutTitles(gap).stream()
                .filter(answer -> !hasSure || answer.kind() != LineKind.OUTPUT)
                .toList();
        for (Stated answer : answers) {
            Stated first = answers.get(0);
            if (answer.value() != first.value()) {
                throw lines.error(
                        answer.line(), Messages.get("input.twoAnswers", first.value(), first.line(), answer.value()));
            }
        }
        return answers.stream().mapToLong(Stated::value).findFirst();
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
