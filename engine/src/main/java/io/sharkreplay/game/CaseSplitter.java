package io.sharkreplay.game;

import io.sharkreplay.game.NumberLines.Mark;
import io.sharkreplay.game.OddLine.LineKind;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards of an input, and makes sense of what stands between them. The hard part is a number alone on its
 * line, which may be a count of cases, a case's number, an answer or the first line of a board: what follows it decides.
 */
final class CaseSplitter {
    private final List<Game> games;
    private final NumberLines lines;
    private final List<Case> cases = new ArrayList<>();
    private final List<Stated> answersInGap = new ArrayList<>();
    private @Nullable Stated leadingNumber;
    private boolean numberedCases;
    private @Nullable InputException mixedLineBefore;

    private record Stated(long value, int line, LineKind kind) {}

    /** What came of reading a board at some line: the board, or a fault, or neither if no game starts that way. */
    private record Attempt(@Nullable Case board, @Nullable InputException fault) {
        int faultLine() {
            return fault == null ? 0 : fault.line();
        }
    }

    CaseSplitter(List<Game> games, NumberLines lines) {
        this.games = games;
        this.lines = lines;
    }

    List<Case> readAll() throws InputException {
        for (Mark before = lines.mark(); lines.advance(); before = lines.mark()) {
            OddLine odd = lines.odd();
            if (odd.kind() == LineKind.GARBLED) {
                throw lines.error(odd.complaint());
            } else if (odd.answer().isPresent() && !cases.isEmpty()) {
                answersInGap.add(new Stated(odd.answer().getAsLong(), lines.line(), odd.kind()));
            } else if (!odd.isNumbers()) {
                mixedLineBefore = odd.kind() == LineKind.MIXED ? lines.error(odd.complaint()) : null;
            } else if (lines.count() == 1) {
                readLoneNumber(before);
            } else {
                add(require(attempt(before)));
            }
        }
        if (cases.isEmpty()) {
            throw lines.error(Messages.get("input.noBoard"));
        }
        closeLastGap();
        if (leadingNumber != null && !numberedCases && leadingNumber.value() != cases.size()) {
            throw lines.error(
                    leadingNumber.line(), Messages.get("input.wrongCaseCount", leadingNumber.value(), cases.size()));
        }
        return List.copyOf(cases);
    }

    private void readLoneNumber(Mark before) throws InputException {
        Stated number = new Stated(lines.first(), lines.line(), LineKind.NUMBERS);
        Mark after = lines.mark();
        boolean mayStandAlone =
                !cases.isEmpty() || (leadingNumber == null && number.value() > 0 && number.value() < lines.byteCount());
        if (cases.isEmpty()) {
            refuseRowsWithoutSpaces(number.value(), after);
        }
        boolean rowFollows = skipRemarks() && isRowOf(number.value());
        Attempt following = mayStandAlone && rowFollows ? attempt(after) : new Attempt(null, null);
        if (following.board() != null) {
            standAlone(number, true);
            add(following.board());
        } else if (rowFollows || !mayStandAlone) {
            Attempt here = attempt(before);
            add(require(here.board() == null && following.faultLine() > here.faultLine() ? following : here));
        } else {
            lines.reset(after);
            standAlone(number, lines.advance());
            lines.reset(after);
        }
    }

    /** Such rows would otherwise pass for counts and sizes, and fail with a puzzling message. */
    private void refuseRowsWithoutSpaces(long size, Mark after) throws InputException {
        int packedRows = 0;
        while (packedRows < 2 && lines.advance() && lines.isOneWordOf(size)) {
            packedRows++;
        }
        lines.reset(after);
        if (size > 1 && packedRows == 2 && lines.advance()) {
            throw lines.error(Messages.get("input.noSpaces"));
        }
    }

    /** Whether the current line is several numbers, or a spoilt row of this width such as "9 O". */
    private boolean isRowOf(long width) {
        OddLine odd = lines.odd();
        return odd.isNumbers()
                ? lines.count() > 1 && (odd.answer().isEmpty() || width == 2)
                : odd.kind() == LineKind.MIXED && odd.wordCount() == width;
    }

    private boolean skipRemarks() {
        while (lines.advance()) {
            if (!lines.odd().isRemark()) {
                return true;
            }
        }
        return false;
    }

    private void standAlone(Stated number, boolean moreFollows) {
        if (cases.isEmpty()) {
            leadingNumber = number;
        } else if (moreFollows
                && leadingNumber != null
                && leadingNumber.value() == 1
                && number.value() == cases.size() + 1) {
            numberedCases = true;
        } else {
            answersInGap.add(number);
        }
    }

    /** Reads a board at the mark with every game that starts that way, and stays behind it if exactly one can. */
    private Attempt attempt(Mark start) throws InputException {
        lines.reset(start);
        skipRemarks();
        int line = lines.line();
        int width = lines.count();
        Mark end = lines.mark();
        Attempt best = new Attempt(null, null);
        for (Game game : games) {
            if (game.firstLineWidth() == width) {
                lines.reset(start);
                Attempt attempt = attempt(game, line);
                if (attempt.board() != null && best.board() != null) {
                    throw lines.error(
                            line,
                            Messages.get(
                                    "input.twoGames", best.board().scenario().game(), game.id()));
                }
                if (attempt.board() != null) {
                    best = attempt;
                    end = lines.mark();
                } else if (best.board() == null && attempt.faultLine() > best.faultLine()) {
                    best = attempt;
                }
            }
        }
        lines.reset(end);
        return best.board() != null ? best : new Attempt(null, explain(best.fault(), line, width));
    }

    private Attempt attempt(Game game, int line) {
        try {
            return new Attempt(new Case(game.read(lines), line, OptionalLong.empty()), null);
        } catch (InputException fault) {
            return new Attempt(null, fault);
        }
    }

    /** A line that fails as a first line was often not meant as one. */
    private InputException explain(@Nullable InputException fault, int line, int width) {
        if (fault != null && fault.line() > line) {
            return fault;
        }
        if (mixedLineBefore != null) {
            return mixedLineBefore;
        }
        String reason = fault != null ? fault.reason() : Messages.get("input.startsNoBoard", width, firstLines());
        return lines.error(
                line,
                cases.isEmpty()
                        ? reason
                        : Messages.get(
                                "input.afterBoard", cases.get(cases.size() - 1).line(), reason));
    }

    private String firstLines() {
        return String.join(
                ", ",
                games.stream()
                        .map(game -> game.id() + ": " + game.firstLineWidth())
                        .toList());
    }

    private static Case require(Attempt attempt) throws InputException {
        if (attempt.board() == null) {
            throw Objects.requireNonNull(attempt.fault());
        }
        return attempt.board();
    }

    private void add(Case board) throws InputException {
        closeGap();
        cases.add(board);
        mixedLineBefore = null;
    }

    /** Answers may also be listed together at the end, one for each board. */
    private void closeLastGap() throws InputException {
        dropTitlesOfAnswers();
        if (answersInGap.size() == cases.size()
                && cases.stream().noneMatch(board -> board.statedAnswer().isPresent())
                && answersInGap.stream().allMatch(answer -> answer.kind() == LineKind.NUMBERS)) {
            for (int i = 0; i < cases.size(); i++) {
                state(i, answersInGap.get(i));
            }
        } else {
            closeGap();
        }
    }

    private void closeGap() throws InputException {
        dropTitlesOfAnswers();
        if (answersInGap.stream().anyMatch(answer -> answer.kind() == LineKind.ANSWER)) {
            answersInGap.removeIf(answer -> answer.kind() == LineKind.OUTPUT);
        }
        for (Stated answer : answersInGap) {
            Stated first = answersInGap.get(0);
            if (answer.value() != first.value()) {
                throw lines.error(
                        answer.line(), Messages.get("input.twoAnswers", first.value(), first.line(), answer.value()));
            }
            state(cases.size() - 1, answer);
        }
        answersInGap.clear();
    }

    private void dropTitlesOfAnswers() {
        if (answersInGap.stream().anyMatch(answer -> answer.kind() != LineKind.LOOSE_ANSWER)) {
            answersInGap.removeIf(answer -> answer.kind() == LineKind.LOOSE_ANSWER);
        }
    }

    private void state(int index, Stated answer) {
        Case board = cases.get(index);
        cases.set(index, new Case(board.scenario(), board.line(), OptionalLong.of(answer.value())));
    }
}
