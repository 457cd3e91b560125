package io.sharkreplay.game.rain;

import io.sharkreplay.game.Answer;
import io.sharkreplay.rules.Field;
import io.sharkreplay.rules.InputFormat;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.rules.Mistake;
import io.sharkreplay.rules.Phase;
import io.sharkreplay.rules.Position;
import io.sharkreplay.rules.Turn;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/** Clouds drift over baskets of water and rain into them. New clouds then rise from the other baskets. */
public class Rain extends LayeredGame {
    /** The water in each basket. */
    public static final Grid WATER = Grid.named("water");

    private static final String CLOUD = "M-26 22a18 18 0 0 1-3-36a24 24 0 0 1 46-5a21 21 0 0 1 9 41z";

    /** The clouds. */
    public static final Pieces CLOUDS =
            Pieces.anonymous("clouds").looking(Look.pieces("~", CLOUD).withHue(265));

    private static final List<Heading> CLOCKWISE_FROM_LEFT = List.of(
            Heading.LEFT,
            Heading.UP_LEFT,
            Heading.UP,
            Heading.UP_RIGHT,
            Heading.RIGHT,
            Heading.DOWN_RIGHT,
            Heading.DOWN,
            Heading.DOWN_LEFT);

    private final Field way;
    private final Field distance;

    /** For {@link java.util.ServiceLoader}. */
    public Rain() {
        this(
                "rain",
                Field.side("N", 2, 50),
                Field.heading("d", 1, CLOCKWISE_FROM_LEFT),
                Field.amount("s", 1, 50),
                WATER,
                CLOUDS);
    }

    Rain(String id, Field side, Field way, Field distance, Layer... layers) {
        super(
                id,
                InputFormat.firstLine(side, Field.turns("M", 1, 100))
                        .grid(WATER, Field.amount("A", 0, 100))
                        .orders(way, distance),
                layers);
        this.way = way;
        this.distance = distance;
    }

    @Override
    protected void setUp(Turn turn) {
        for (int row = turn.rows() - 2; row < turn.rows(); row++) {
            turn.put(CLOUDS, turn.cell(row, 0));
            turn.put(CLOUDS, turn.cell(row, 1));
        }
    }

    @Override
    protected List<Phase> phases() {
        return List.of(
                new Phase("drift", turn -> drift(turn, turn.heading(way))),
                new Phase("rain", Rain::rain),
                new Phase(
                        "copy",
                        turn -> copy(
                                turn, (cloud, diagonal) -> turn.get(WATER, turn.neighbour(cloud.cell(), diagonal)))),
                new Phase("evaporate", turn -> evaporate(turn, Piece::cell)));
    }

    @Override
    protected Answer answer(Position end) {
        long water = end.sum(WATER);
        end.because("total", WorldView.NO_CELL, water);
        return Answer.of(water);
    }

    private void drift(Turn turn, Heading heading) {
        List<Piece> clouds = turn.pieces(CLOUDS);
        int cells = turn.get(distance);
        String reason = clouds.isEmpty() ? "noClouds" : cells < turn.rows() ? "drifts" : "laps";
        turn.because(reason, WorldView.NO_CELL, heading, cells, turn.rows(), cells % turn.rows());
        for (Piece cloud : clouds) {
            turn.fly(cloud, heading, cells);
        }
    }

    private static void rain(Turn turn) {
        for (Piece cloud : turn.pieces(CLOUDS)) {
            turn.because(turn.get(WATER, cloud.cell()) == 0 ? "rainsOnEmpty" : "rains", cloud.cell());
            turn.add(WATER, cloud.cell(), 1);
        }
    }

    /** Every cell under a cloud is wet already, so the order of the clouds does not matter. */
    private static void copy(Turn turn, ToIntBiFunction<Piece, Heading> waterBeside) {
        for (Piece cloud : turn.pieces(CLOUDS)) {
            int wet = 0;
            for (Heading diagonal : Heading.DIAGONAL) {
                wet += waterBeside.applyAsInt(cloud, diagonal) > 0 ? 1 : 0;
            }
            turn.because(wet == 0 ? "copiesNothing" : "copies", cloud.cell(), wet);
            turn.add(WATER, cloud.cell(), wet);
        }
    }

    private static void evaporate(Turn turn, ToIntFunction<Piece> bannedCell) {
        boolean[] isBanned = new boolean[turn.cellCount()];
        for (Piece cloud : turn.pieces(CLOUDS)) {
            isBanned[bannedCell.applyAsInt(cloud)] = true;
            turn.take(cloud);
        }
        for (int cell = 0; cell < isBanned.length; cell++) {
            int water = turn.get(WATER, cell);
            if (water >= 2) {
                turn.because(isBanned[cell] ? "banned" : "forms", cell, water);
                if (!isBanned[cell]) {
                    turn.add(WATER, cell, -2);
                    turn.put(CLOUDS, cell);
                }
            }
        }
    }

    @Override
    protected List<Mistake> mistakes() {
        return List.of(
                Mistake.inPhase("copies-too-early", "copy", Rain::copyBeforeLaterClouds),
                Mistake.inPhase("stops-without-clouds", "evaporate", turn -> {
                    if (!turn.pieces(CLOUDS).isEmpty()) {
                        evaporate(turn, Piece::cell);
                    }
                }),
                Mistake.inPhase(
                        "diagonals-wrap",
                        "copy",
                        turn -> copy(
                                turn, (cloud, diagonal) -> turn.get(WATER, turn.wrapped(cloud.cell(), diagonal, 1)))),
                Mistake.inPhase(
                        "bans-old-cells",
                        "evaporate",
                        turn -> evaporate(
                                turn, cloud -> turn.wrapped(cloud.cell(), turn.heading(way), -turn.get(distance)))),
                Mistake.inPhase("twin-directions", "drift", turn -> drift(turn, mirrored(turn.heading(way)))));
    }

    /** Each cloud sees its neighbours without the rain of the clouds after it. */
    private static void copyBeforeLaterClouds(Turn turn) {
        Map<Integer, Integer> cloudByCell = new HashMap<>();
        turn.pieces(CLOUDS).forEach(cloud -> cloudByCell.put(cloud.cell(), cloud.id()));
        copy(turn, (cloud, diagonal) -> {
            int beside = turn.neighbour(cloud.cell(), diagonal);
            return turn.get(WATER, beside) - (cloudByCell.getOrDefault(beside, 0) > cloud.id() ? 1 : 0);
        });
    }

    /** The twins give the same number to headings that differ only in left and right. */
    private static Heading mirrored(Heading heading) {
        return Heading.CLOCKWISE.get((8 - Heading.CLOCKWISE.indexOf(heading)) % 8);
    }
}
