package io.sharkreplay.game;

import io.sharkreplay.game.NumberLines.Mark;
import io.sharkreplay.game.StatedAnswers.Stated;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.internal.text.OddLine;
import io.sharkreplay.internal.text.OddLine.LineKind;
import io.sharkreplay.internal.text.SkippedLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards of an input, and makes sense of what stands between them. The hard part is a number alone on its
 * line, which may be a count of cases, a case's number, an answer or the first line of a board: what follows it decides.
 */
final class CaseSplitter {
    private final List<Game> games;
    private final NumberLines lines;
    private final List<Case> cases = new ArrayList<>();
    private final StatedAnswers answers;

    /** Made when it is first needed, since its patterns would slow the start. */
    private @Nullable SkippedLines skipped;

    private @Nullable Stated leadingNumber;
    private boolean numberedCases;
    private int lastRowLine;
    private int lastRowWidth;
    private @Nullable InputException mixedLineBefore;

    /** Why the last board is none of another game that starts the same way. */
    private @Nullable InputException rivalFault;

    /** What came of reading a board at some line: the board, or a fault, or both if games differ on it, or neither. */
    private record Attempt(@Nullable Case board, @Nullable InputException fault) {
        int faultLine() {
            return fault == null ? 0 : fault.line();
        }
    }

    /** What one game makes of the lines: a board, or else a fault. */
    private record Candidate(
            String game, @Nullable Scenario board, @Nullable InputException fault, Mark end) {}

    CaseSplitter(List<Game> games, NumberLines lines) {
        this.games = games;
        this.lines = lines;
        answers = new StatedAnswers(lines);
    }

    List<Case> readAll() throws InputException {
        for (Mark before = lines.mark(); lines.advance(); before = lines.mark()) {
            OddLine odd = lines.odd();
            if (odd.kind() == LineKind.GARBLED) {
                throw lines.error(odd.complaint());
            } else if (statesAnswers(odd)) {
                odd.answers().forEach(value -> answers.add(new Stated(value, lines.line(), odd.kind())));
            } else if (!odd.isNumbers()) {
                skipped = skipped == null ? new SkippedLines() : skipped;
                OptionalInt board = skipped.add(odd, lines.line());
                if (board.isPresent()) {
                    throw lines.error(board.getAsInt(), Messages.get("input.unreadBoard"));
                }
                mixedLineBefore = odd.kind() == LineKind.MIXED ? lines.error(odd.complaint()) : null;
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

    /** Before the first board, "#2 9" is a row behind a comment mark. A list must have an answer for each board so far. */
    private boolean statesAnswers(OddLine odd) {
        return odd.answers().size() == 1
                ? !(cases.isEmpty() && odd.isNumbers())
                : odd.answers().size() > 1 && odd.answers().size() == cases.size() && answers.isEmpty();
    }

    /** They start a board. Or they are the last numbers of all, one for each board, and cannot be a row too many. */
    private void readSeveralNumbers(Mark before) throws InputException {
        int line = lines.line();
        boolean mayBeRow = line == lastRowLine + 1 && lines.count() == lastRowWidth;
        boolean mayBeAnswers =
                lines.count() == cases.size() && lines.odd().answers().isEmpty() && answers.isEmpty() && !mayBeRow;
        List<Long> values = mayBeAnswers ? lines.values() : List.of();
        Mark after = lines.mark();
        Attempt here = attempt(before);
        Mark end = lines.mark();
        // A board of one line looks like answers or a row too many, and is told by the boards before it.
        boolean isBoard = here.board() != null
                && (end.line() > line || hasBoardOf(here.board().scenario().game()));
        if (!isBoard && mayBeAnswers && hasNoNumbersFrom(after)) {
            values.forEach(value -> answers.add(new Stated(value, line, LineKind.NUMBERS)));
            lines.reset(after);
        } else if (!isBoard && mayBeRow && here.board() != null) {
            throw lines.error(
                    line,
                    Messages.get(
                            "input.rowOrBoard",
                            cases.get(cases.size() - 1).line(),
                            here.board().scenario().game()));
        } else {
            lines.reset(end);
            add(here);
        }
    }

    private boolean hasBoardOf(String game) {
        return cases.stream().anyMatch(board -> board.scenario().game().equals(game));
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
                || (leadingNumber == null && (isCount || attempt(after).board() != null));
        lines.reset(after);
        if (cases.isEmpty()) {
            refuseRowsWithoutSpaces(number.value(), after);
        }
        boolean rowFollows = skipRemarks() && isRowOf(number.value());
        Attempt following = mayStandAlone && rowFollows && mayStartABoard() ? attempt(after) : new Attempt(null, null);
        if (following.board() != null && following.board().line() == lines.line()) {
            // Any row may look like a board of one line, so the number is first tried as the start of one.
            Mark end = lines.mark();
            Attempt here = attempt(before);
            if (here.board() == null) {
                lines.reset(end);
                standAlone(number, true);
            }
            add(here.board() != null ? here : new Attempt(following.board(), here.fault()));
        } else if (following.board() != null) {
            standAlone(number, true);
            add(following);
        } else if (rowFollows || !mayStandAlone) {
            Attempt here = attempt(before);
            add(here.board() == null && following.faultLine() > here.faultLine() ? following : here);
        } else {
            lines.reset(after);
            standAlone(number, lines.advance());
            lines.reset(after);
        }
    }

    private boolean mayStartABoard() {
        for (Game game : games) {
            if (game.firstLineWidth() == lines.count()) {
                return true;
            }
        }
        return false;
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
                ? lines.count() > 1 && (odd.answers().isEmpty() || width == 2)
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
            answers.add(number);
        }
    }

    /**
     * Reads a board at the mark with every game that starts that way, and stays behind it if there is one. The game is the one
     * that finds as many numbers as it needs on the most lines, since a board of one game may begin with a board of another.
     */
    private Attempt attempt(Mark start) throws InputException {
        lines.reset(start);
        skipRemarks();
        int line = lines.line();
        int width = lines.count();
        List<Candidate> whole = new ArrayList<>();
        List<Candidate> failed = new ArrayList<>();
        for (Candidate candidate : furthestCandidates(start, width)) {
            (candidate.board() != null ? whole : failed).add(candidate);
        }
        InputException fault = faultOf(failed, whole.size() + failed.size() > 1);
        if (whole.size() > 1) {
            throw lines.error(
                    line,
                    Messages.get(
                            "input.twoGames", whole.get(0).game(), whole.get(1).game()));
        }
        if (whole.isEmpty()) {
            return new Attempt(null, explain(fault, line, width));
        }
        lines.reset(whole.get(0).end());
        return new Attempt(new Case(Objects.requireNonNull(whole.get(0).board()), line, OptionalLong.empty()), fault);
    }

    private List<Candidate> furthestCandidates(Mark start, int width) {
        List<Candidate> furthest = new ArrayList<>();
        int reach = 0;
        for (Game game : games) {
            if (game.firstLineWidth() == width) {
                lines.reset(start);
                Candidate candidate = read(game);
                if (lines.lastFitting() > reach) {
                    reach = lines.lastFitting();
                    furthest.clear();
                }
                if (lines.lastFitting() == reach) {
                    furthest.add(candidate);
                }
            }
        }
        return furthest;
    }

    private Candidate read(Game game) {
        try {
            Scenario board = game.read(lines);
            return new Candidate(game.id(), board, null, lines.mark());
        } catch (InputException fault) {
            return new Candidate(game.id(), null, fault, lines.mark());
        }
    }

    /** Where nothing tells which game was meant, each game's complaint is given, at the place of the first. */
    private @Nullable InputException faultOf(List<Candidate> failed, boolean inDoubt) {
        if (failed.isEmpty() || !inDoubt) {
            return failed.isEmpty() ? null : failed.get(0).fault();
        }
        int first = Objects.requireNonNull(failed.get(0).fault()).line();
        StringJoiner reasons = new StringJoiner("; ");
        for (Candidate candidate : failed) {
            InputException fault = Objects.requireNonNull(candidate.fault());
            reasons.add(Messages.get(
                    fault.line() == first ? "input.asGame" : "input.asGameAtLine",
                    candidate.game(),
                    fault.reason(),
                    fault.line()));
        }
        return lines.error(first, reasons.toString());
    }

    /** A line that fails as a first line was often not meant as one. */
    private InputException explain(@Nullable InputException fault, int line, int width) {
        if (fault != null && fault.line() > line) {
            return fault;
        }
        if (mixedLineBefore != null) {
            return mixedLineBefore;
        }
        if (rivalFault != null && line == lastRowLine + 1) {
            return lines.error(
                    rivalFault.line(),
                    Messages.get(
                            "input.orRowTooMany",
                            rivalFault.reason(),
                            cases.get(cases.size() - 1).scenario().game(),
                            line));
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

    private void add(Attempt attempt) throws InputException {
        Case board = attempt.board();
        if (board == null) {
            throw Objects.requireNonNull(attempt.fault());
        }
        rivalFault = attempt.fault();
        answers.passBoard();
        cases.add(board);
        lastRowLine = lines.line();
        lastRowWidth = lines.count();
        mixedLineBefore = null;
    }
}
