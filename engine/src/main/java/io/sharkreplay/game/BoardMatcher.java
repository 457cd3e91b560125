package io.sharkreplay.game;

import io.sharkreplay.game.NumberLines.Mark;
import io.sharkreplay.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board at a given place, and decides which game it is of. A board of one game may begin with a whole board of
 * another, so the game that finds as many numbers as it needs on the most lines wins.
 */
final class BoardMatcher {
    private final List<Game> games;
    private final NumberLines lines;

    /**
     * The result of reading at one line.
     *
     * @param line the first line
     * @param width how many numbers that line has
     * @param reach the last line that had as many numbers as the best game needed; 0 if no game starts this way
     * @param fault why there is no board; beside a board, why it is none of another game that got as far
     * @param end the place behind the board
     */
    record Match(
            int line,
            int width,
            int reach,
            @Nullable Game game,
            @Nullable Case board,
            @Nullable InputException fault,
            Mark end) {
        boolean isBoard() {
            return board != null;
        }

        boolean isBoardOfOneLine() {
            return isBoard() && reach == line;
        }

        /** Whether this reading explains the input better than one that starts a line later. */
        boolean beats(Match later) {
            return later.isBoard() ? reach > later.reach() : isBoard() || reach >= later.reach();
        }

        int faultLine() {
            return fault == null ? line : fault.line();
        }
    }

    /** What one game makes of the lines: a board, or else a fault. */
    private record Candidate(
            Game game, @Nullable Scenario board, @Nullable InputException fault, int reach, Mark end) {}

    BoardMatcher(List<Game> games, NumberLines lines) {
        this.games = games;
        this.lines = lines;
    }

    /** Tries every game whose first line is like the next one after the mark. The position is undefined afterwards. */
    Match at(Mark start) throws InputException {
        lines.reset(start);
        int width = lines.advancePastRemarks() && lines.odd().isNumbers() ? lines.count() : 0;
        int line = lines.line();
        List<Candidate> whole = new ArrayList<>();
        List<Candidate> failed = new ArrayList<>();
        for (Candidate candidate : furthestCandidates(start, width)) {
            (candidate.board() != null ? whole : failed).add(candidate);
        }
        if (whole.size() > 1) {
            throw lines.error(
                    line,
                    Messages.get(
                            "input.twoGames",
                            whole.get(0).game().id(),
                            whole.get(1).game().id()));
        }
        InputException fault = faultOf(failed, whole.size() + failed.size() > 1);
        if (whole.isEmpty()) {
            return new Match(line, width, failed.isEmpty() ? 0 : failed.get(0).reach(), null, null, fault, start);
        }
        Candidate best = whole.get(0);
        Case board = new Case(Objects.requireNonNull(best.board()), line, OptionalLong.empty());
        return new Match(line, width, best.reach(), best.game(), board, fault, best.end());
    }

    boolean isGuessing() {
        return games.size() > 1;
    }

    boolean hasFirstLineOf(int width) {
        for (Game game : games) {
            if (game.firstLineWidth() == width) {
                return true;
            }
        }
        return false;
    }

    boolean hasAnswerOf(int length) {
        return games.stream().anyMatch(game -> game.answerLength() == length);
    }

    /** The reason for refusing a first line that no game has. */
    String noGameStartsWith(int width) {
        if (games.size() == 1) {
            return Messages.get("input.wrongFirstLine", width, games.get(0).firstLineWidth());
        }
        StringJoiner widths = new StringJoiner(", ");
        games.forEach(game -> widths.add(game.id() + ": " + game.firstLineWidth()));
        return Messages.get("input.startsNoBoard", width, widths);
    }

    private List<Candidate> furthestCandidates(Mark start, int width) {
        List<Candidate> furthest = new ArrayList<>();
        int reach = 0;
        for (Game game : games) {
            if (game.firstLineWidth() == width) {
                lines.reset(start);
                Candidate candidate = read(game);
                if (candidate.reach() > reach) {
                    reach = candidate.reach();
                    furthest.clear();
                }
                if (candidate.reach() == reach) {
                    furthest.add(candidate);
                }
            }
        }
        return furthest;
    }

    private Candidate read(Game game) {
        try {
            Scenario board = Objects.requireNonNull(game.read(lines), "Game.read");
            return new Candidate(game, board, null, lines.lastFitting(), lines.mark());
        } catch (InputException fault) {
            return new Candidate(game, null, fault, lines.lastFitting(), lines.mark());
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
                    candidate.game().id(),
                    fault.reason(),
                    fault.line()));
        }
        return lines.error(first, reasons.toString());
    }
}
