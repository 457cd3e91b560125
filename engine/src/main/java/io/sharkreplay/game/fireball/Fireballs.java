package io.sharkreplay.game.fireball;

import io.sharkreplay.game.Answer;
import io.sharkreplay.rules.Family;
import io.sharkreplay.rules.Field;
import io.sharkreplay.rules.InputFormat;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.rules.Mistake;
import io.sharkreplay.rules.Phase;
import io.sharkreplay.rules.Position;
import io.sharkreplay.rules.Turn;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.function.BiFunction;

/** Fireballs fly over a board whose opposite edges are joined. Those that meet merge, and split into four. */
public final class Fireballs extends LayeredGame {
    /** A fireball's mass. */
    public static final Attribute MASS = Attribute.named("mass");

    /** The cells that a fireball flies in a turn. */
    public static final Attribute SPEED = Attribute.named("speed");

    private static final String FLAME = "M44 0A30 30 0 0 0 6-29L-34-34-22-16-48 0-22 16-34 34 6 29A30 30 0 0 0 44 0z";

    /** The fireballs. */
    public static final Pieces BALLS = Pieces.anonymous("balls", MASS, SPEED, Attribute.FACING)
            .looking(Look.pieces("*", FLAME).withHue(18).withLabel(MASS));

    private static final Field SIDE = Field.side("N", 4, 50);
    private static final Field COUNT = Field.pieceCount("M", 0, 2500);
    private static final Field FIRST_MASS = Field.amount("m", 1, 1000);
    private static final InputFormat INPUT = InputFormat.firstLine(SIDE, COUNT, Field.turns("K", 1, 1000))
            .pieces(BALLS, FIRST_MASS, Field.amount("s", 1, 1000), Field.heading("d", 0, Heading.CLOCKWISE));

    /** For {@link java.util.ServiceLoader}. */
    public Fireballs() {
        super("fireball", INPUT, BALLS);
    }

    @Override
    protected List<Phase> phases() {
        return List.of(new Phase("fly", Fireballs::fly), new Phase("merge", turn -> merge(turn, Fireballs::split)));
    }

    @Override
    protected Answer answer(Position end) {
        List<Piece> balls = end.pieces(BALLS);
        long mass = end.sum(balls, MASS);
        end.because("total", WorldView.NO_CELL, balls.size(), mass);
        return Answer.of(mass);
    }

    private static void fly(Turn turn) {
        for (Piece ball : turn.pieces(BALLS)) {
            int speed = ball.get(SPEED);
            String reason = speed < turn.rows() ? "flies" : "laps";
            turn.because(reason, ball.cell(), ball.facing(), speed, turn.rows(), speed % turn.rows());
            turn.fly(ball, ball.facing(), speed);
        }
    }

    /** Replaces the balls of each cell that has several by the four that a rule makes of them. */
    private static void merge(Turn turn, BiFunction<Turn, List<Piece>, Split> rule) {
        for (List<Piece> met : turn.piecesByCell(BALLS)) {
            if (met.size() > 1) {
                Split split = rule.apply(turn, met);
                met.forEach(turn::take);
                for (Heading way : split.ways()) {
                    int cell = split.fliesAtOnce()
                            ? turn.wrapped(met.get(0).cell(), way, (int) split.speed())
                            : met.get(0).cell();
                    turn.put(BALLS, cell, split.mass(), split.speed(), way.code());
                }
            }
        }
    }

    /** The balls that come of a meeting: one for each way. */
    private record Split(long mass, long speed, List<Heading> ways, boolean fliesAtOnce) {
        Split facing(boolean isStraight) {
            return new Split(mass, speed, ways.isEmpty() ? ways : waysOf(isStraight), fliesAtOnce);
        }
    }

    private static Split split(Turn turn, List<Piece> met) {
        int cell = met.get(0).cell();
        long mass = turn.sum(met, MASS);
        if (mass < 5) {
            turn.because("burnsOut", cell, met.size(), mass);
            return new Split(0, 0, List.of(), false);
        }
        long speed = turn.sum(met, SPEED);
        int diagonals = diagonals(met);
        turn.because(
                met.size() == 2 ? "twoMeet" : "manyMeet", cell, met.size(), mass, mass / 5, speed, speed / met.size());
        turn.because(diagonals == 0 ? "allStraight" : diagonals == met.size() ? "allDiagonal" : "mixed", cell);
        return new Split(mass / 5, speed / met.size(), waysOf(diagonals % met.size() == 0), false);
    }

    private static int diagonals(List<Piece> balls) {
        int count = 0;
        for (Piece ball : balls) {
            count += ball.facing().isDiagonal() ? 1 : 0;
        }
        return count;
    }

    private static List<Heading> waysOf(boolean isStraight) {
        return isStraight ? Heading.STRAIGHT : Heading.DIAGONAL;
    }

    @Override
    protected List<Mistake> mistakes() {
        return List.of(
                inSplit("speed-modulo-n", (turn, met) -> {
                    Split right = split(turn, met);
                    long speed = met.stream()
                            .mapToLong(ball -> ball.get(SPEED) % turn.rows())
                            .sum();
                    return new Split(right.mass(), speed / met.size(), right.ways(), false);
                }),
                inSplit("even-sum", (turn, met) -> split(turn, met).facing(diagonals(met) % 2 == 0)),
                inSplit("only-all-even", (turn, met) -> split(turn, met).facing(diagonals(met) == 0)),
                inSplit(
                        "mass-zero-flies",
                        (turn, met) -> new Split(
                                turn.sum(met, MASS) / 5,
                                turn.sum(met, SPEED) / met.size(),
                                waysOf(diagonals(met) % met.size() == 0),
                                false)),
                inSplit("scatters-at-once", (turn, met) -> {
                    Split right = split(turn, met);
                    return new Split(right.mass(), right.speed(), right.ways(), true);
                }));
    }

    private static Mistake inSplit(String name, BiFunction<Turn, List<Piece>, Split> rule) {
        return Mistake.inPhase(name, "merge", turn -> merge(turn, rule));
    }

    /** A mistake in one meeting shows in the mass only after further meetings. */
    @Override
    protected List<Family> families() {
        return List.of(
                Family.named("crowded").with(SIDE, 4, 5).with(COUNT, 6, 25).with(FIRST_MASS, 1, 1000));
    }
}
