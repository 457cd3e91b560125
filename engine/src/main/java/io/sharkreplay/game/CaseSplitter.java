package io.sharkreplay.game;

import io.sharkreplay.game.BoardMatcher.Match;
import io.sharkreplay.game.NumberLines.Mark;
import io.sharkreplay.game.OddLine.LineKind;
import io.sharkreplay.game.StatedAnswers.Stated;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards of an input, and classifies the lines between them. Two kinds of line are ambiguous. A number alone
 * may be a count of cases, a case's number, an answer or a board's size. A board of one line may also be a row of a grid,
 * or a list of answers. The lines around decide, and if they cannot, the input is refused at that line.
 */
final class CaseSplitter {
    private final NumberLines lines;
    private final BoardMatcher matcher;
    private final StatedAnswers answers;
    private final List<Case> cases = new ArrayList<>();
    private final Set<Game> gamesSeen = new HashSet<>();
    private final Set<Game> gamesWithLongBoards = new HashSet<>();

    /** Made when it is first needed, since its patterns would slow the start. */
    private @Nullable SkippedLines skipped;

    private @Nullable Stated leadingNumber;
    private boolean numberedCases;
    private @Nullable Match previous;
    private int lastRowWidth;

    /** The last line of text since the previous board, or {@link OddLine#PLAIN} if there is none. */
    private OddLine title = OddLine.PLAIN;

    private int titleLine;

    CaseSplitter(List<Game> games, NumberLines lines) {
        this.lines = lines;
        matcher = new BoardMatcher(games, lines);
        answers = new StatedAnswers(lines);
    }

    List<Case> readAll() throws InputException {
        for (Mark before = lines.mark(); lines.advance(); before = lines.mark()) {
            OddLine odd = lines.odd();
            if (odd.kind() == LineKind.GARBLED) {
                throw lines.error(odd.complaint());
            } else if (statesAnswers(odd)) {
                answers.addAll(odd.answers(), lines.line(), odd.kind());
            } else if (!odd.isNumbers()) {
                readText(odd, before);
            } else if (lines.count() == 1) {
                readLoneNumber(before);
            } else {
                readSeveralNumbers(before);
            }
        }
        if (cases.isEmpty()) {
            throw lines.error(Messages.get("input.noBoard"));
        }
        if (leadingNumber != null
                && !numberedCases
                && leadingNumber.value() != cases.size()
                && !answers.takeAsFirst(leadingNumber)) {
            throw lines.error(
                    leadingNumber.line(), Messages.get("input.wrongCaseCount", leadingNumber.value(), cases.size()));
        }
        return answers.assignTo(cases);
    }

    /** Before the first board, "#2 9" is a row behind a comment mark. Several numbers are one answer, or all of them. */
    private boolean statesAnswers(OddLine odd) {
        int count = odd.answers().size();
        return count == 1
                ? !(cases.isEmpty() && odd.isNumbers())
                : count > 1 && (matcher.hasAnswerOf(count) || answers.wouldBeAll(count));
    }

    /** The line is a title, unless the numbers at its end start a board, as in {@code data = """4 6 8}. */
    private void readText(OddLine text, Mark before) throws InputException {
        int line = lines.line();
        Mark after = lines.mark();
        if (text.answers().isEmpty() && lines.dropTextBeforeNumbers()) {
            Match behind = matcher.at(before);
            boolean severalNumbers = behind.width() > 1;
            if (behind.isBoardOfOneLine() && severalNumbers) {
                throw lines.error(line, Messages.get("input.textBeforeBoard", gameOf(behind)));
            }
            if (behind.reach() > line && (behind.isBoard() || severalNumbers) && behind.beats(matcher.at(after))) {
                add(behind);
                return;
            }
            lines.reset(after);
        }
        skipped = skipped == null ? new SkippedLines() : skipped;
        OptionalInt board = skipped.add(text, line);
        if (board.isPresent()) {
            throw lines.error(board.getAsInt(), Messages.get("input.unreadBoard"));
        }
        title = text;
        titleLine = line;
    }

    /** They start a board, or are the last board's answer, or are the answers of all boards. */
    private void readSeveralNumbers(Mark before) throws InputException {
        int line = lines.line();
        int count = lines.count();
        boolean mayBeRow = followsBoard(line) && count == lastRowWidth;
        boolean mayBeOneAnswer = answers.lastLength() == count;
        boolean mayBeAllAnswers = lines.odd().answers().isEmpty() && answers.wouldBeAll(count) && !mayBeRow;
        List<Long> values = mayBeOneAnswer || mayBeAllAnswers ? lines.values() : List.of();
        Mark after = lines.mark();
        Match here = matcher.at(before);
        boolean areAnswers = here.reach() <= line
                && ((mayBeOneAnswer && !here.isBoard() && noRowFollows(after))
                        || (mayBeAllAnswers && hasNoNumbersFrom(after) && areAllAnswers(here)));
        if (areAnswers) {
            answers.addAll(values, line, LineKind.NUMBERS);
            lines.reset(after);
            return;
        }
        if (here.isBoardOfOneLine()) {
            refuseDoubtfulBoard(here, mayBeRow);
        }
        add(here);
    }

    /** Decides on a last line that has a number for each answer, and may be a board as well. */
    private boolean areAllAnswers(Match here) throws InputException {
        if (!here.isBoard() || title.announcesAnswers()) {
            return true;
        }
        if (numberedCases || title.announcesBoard()) {
            return false;
        }
        if (leadingNumber != null) {
            return leadingNumber.value() == cases.size();
        }
        if (gamesSeen.contains(here.game())) {
            throw lines.error(
                    here.line(), Messages.get("input.answersOrBoard", cases.size(), gameOf(here), cases.size() + 1));
        }
        return true;
    }

    private void refuseDoubtfulBoard(Match here, boolean mayBeRow) throws InputException {
        if (title.announcesAnswers() && !title.announcesBoard() && answers.noneSinceLastBoard()) {
            throw lines.error(here.line(), Messages.get("input.boardUnderAnswerTitle", gameOf(here), titleLine));
        }
        if (previous != null && mayBeRow && matcher.isGuessing() && !gamesWithLongBoards.contains(here.game())) {
            throw previous.isBoardOfOneLine()
                    ? lines.error(previous.line(), Messages.get("input.rowsOrBoards", gameOf(here)))
                    : lines.error(here.line(), Messages.get("input.rowOrBoard", previous.line(), gameOf(here)));
        }
    }

    private boolean followsBoard(int line) {
        return previous != null && line == previous.reach() + 1;
    }

    private boolean noRowFollows(Mark mark) {
        lines.reset(mark);
        return !lines.advancePastRemarks()
                || !lines.odd().isNumbers()
                || lines.count() == 1
                || lines.count() == answers.lastLength()
                || matcher.hasFirstLineOf(lines.count());
    }

    private boolean hasNoNumbersFrom(Mark mark) {
        lines.reset(mark);
        while (lines.advance()) {
            if (lines.odd().isNumbers()) {
                return false;
            }
        }
        return true;
    }

    private void readLoneNumber(Mark before) throws InputException {
        Stated number = new Stated(lines.first(), lines.line(), LineKind.NUMBERS);
        Mark after = lines.mark();
        boolean isCount = number.value() > 0 && number.value() < lines.byteCount();
        boolean mayStandAlone = !cases.isEmpty()
                || (leadingNumber == null && (isCount || matcher.at(after).isBoard()));
        if (cases.isEmpty()) {
            refuseRowsWithoutSpaces(number.value(), after);
        }
        lines.reset(after);
        boolean rowFollows = lines.advancePastRemarks() && isRowOf(number.value());
        if (!mayStandAlone || (rowFollows && matcher.hasFirstLineOf(1) && !matcher.hasFirstLineOf(lines.count()))) {
            add(matcher.at(before));
            return;
        }
        if (rowFollows ? isSizeOfBoard(number, before, after) : isFirstOfLoneNumbers(before, after)) {
            return;
        }
        lines.reset(after);
        standAlone(number, lines.advance() && (rowFollows || answers.lastLength() == 1));
        lines.reset(after);
    }

    /** Reads the board that the number starts, unless the row behind it starts a board of its own. */
    private boolean isSizeOfBoard(Stated number, Mark before, Mark after) throws InputException {
        Match following = matcher.at(after);
        if (following.isBoard() && !following.isBoardOfOneLine()) {
            return false;
        }
        Match here = matcher.at(before);
        boolean isSize = here.isBoard()
                || (following.isBoard()
                        ? isFaultyGrid(following, number.value())
                        : here.faultLine() >= following.faultLine());
        if (isSize && here.reach() > 0) {
            add(here);
            return true;
        }
        return false;
    }

    /** Reads the board that the number starts, in a named game whose second line is one number too. */
    private boolean isFirstOfLoneNumbers(Mark before, Mark after) throws InputException {
        if (matcher.isGuessing() || !matcher.hasFirstLineOf(1)) {
            return false;
        }
        Match here = matcher.at(before);
        int mayBeAnswers = cases.isEmpty() || here.isBoard() ? 0 : 1;
        boolean isFirst = here.reach() > here.line() + mayBeAnswers && here.beats(matcher.at(after));
        if (isFirst) {
            add(here);
        }
        return isFirst;
    }

    /** Whether boards of one line are really the rows of a faulty grid: they fill the square, or end in a bad row. */
    private boolean isFaultyGrid(Match first, long size) throws InputException {
        if (first.width() != size) {
            return false;
        }
        Match row = first;
        for (int rows = 1; rows < size && row.isBoardOfOneLine() && row.width() == size; rows++) {
            row = matcher.at(row.end());
        }
        return row.isBoard()
                ? row.isBoardOfOneLine() && row.width() == size
                : row.width() > 1 && row.reach() <= row.line();
    }

    /** Such rows would otherwise pass for counts and sizes, and fail with a puzzling message. */
    private void refuseRowsWithoutSpaces(long size, Mark after) throws InputException {
        lines.reset(after);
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
                ? lines.count() > 1 && (odd.answers().isEmpty() || width == 2)
                : odd.kind() == LineKind.MIXED && odd.wordCount() == width;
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
            answers.add(number);
        }
    }

    /** Takes the board and goes on behind it, or throws the reason why there is none. */
    private void add(Match match) throws InputException {
        Case board = match.board();
        Game game = match.game();
        if (board == null || game == null) {
            throw explain(match);
        }
        cases.add(board);
        answers.passBoard(game.answerLength());
        gamesSeen.add(game);
        if (!match.isBoardOfOneLine()) {
            gamesWithLongBoards.add(game);
        }
        previous = match;
        title = OddLine.PLAIN;
        lines.reset(match.end());
        lastRowWidth = match.end().count();
    }

    /** A line that fails as a first line was often not meant as one. */
    private InputException explain(Match failed) {
        InputException fault = failed.fault();
        int line = failed.line();
        if (fault != null && fault.line() > line) {
            return fault;
        }
        if (title.kind() == LineKind.MIXED) {
            return lines.error(titleLine, title.complaint());
        }
        InputException rivalFault = previous == null ? null : previous.fault();
        if (previous != null && rivalFault != null && followsBoard(line)) {
            return lines.error(
                    rivalFault.line(), Messages.get("input.orRowTooMany", rivalFault.reason(), gameOf(previous), line));
        }
        String reason = fault != null ? fault.reason() : matcher.noGameStartsWith(failed.width());
        return lines.error(line, previous == null ? reason : Messages.get("input.afterBoard", previous.line(), reason));
    }

    private static String gameOf(Match board) {
        return Objects.requireNonNull(board.game()).id();
    }
}
