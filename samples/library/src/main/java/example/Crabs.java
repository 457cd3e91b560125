package example;

import io.sharkreplay.game.Answer;
import io.sharkreplay.rules.Field;
import io.sharkreplay.rules.InputFormat;
import io.sharkreplay.rules.LayeredGame;
import io.sharkreplay.rules.Mistake;
import io.sharkreplay.rules.Phase;
import io.sharkreplay.rules.Position;
import io.sharkreplay.rules.Turn;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Look;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.WorldView;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** A whole game: crabs walk to and fro on a beach, and graze on its algae. Its words are in Crabs.properties. */
@NullMarked
public final class Crabs extends LayeredGame {
    static final Grid ALGAE = Grid.named("algae").looking(Look.shaded(120));
    static final Pieces CRABS = Pieces.numbered("crabs", Attribute.FACING);
    static final Counter EATEN = Counter.named("eaten");

    private static final InputFormat INPUT = InputFormat.firstLine(
                    Field.rows("R", 2, 20),
                    Field.columns("C", 2, 20),
                    Field.pieceCount("M", 1, 30),
                    Field.turns("K", 1, 100))
            .grid(ALGAE, Field.amount("A", 0, 100))
            .pieces(CRABS, Field.heading("d", 1, Heading.STRAIGHT));

    public Crabs() {
        super("crabs", INPUT, ALGAE, CRABS, EATEN);
    }

    @Override
    protected List<Phase> phases() {
        return List.of(new Phase("walk", Crabs::walk), new Phase("graze", Crabs::graze));
    }

    @Override
    protected Answer answer(Position end) {
        return Answer.of(end.get(EATEN));
    }

    private static void walk(Turn turn) {
        for (Piece crab : turn.pieces(CRABS)) {
            Heading way = crab.facing();
            if (turn.neighbour(crab.cell(), way) == WorldView.NO_CELL) {
                turn.because("turnsRound", crab.cell(), crab.id());
                way = way.opposite();
                turn.set(crab, Attribute.FACING, way.code());
            }
            turn.move(crab, turn.neighbour(crab.cell(), way));
        }
    }

    private static void graze(Turn turn) {
        for (List<Piece> crabs : turn.piecesByCell(CRABS)) {
            int cell = crabs.get(0).cell();
            int half = turn.get(ALGAE, cell) / 2;
            turn.because(crabs.size() == 1 ? "grazes" : "shares", cell, half);
            eat(turn, cell, half);
        }
    }

    private static void eat(Turn turn, int cell, int amount) {
        turn.add(ALGAE, cell, -amount);
        turn.add(EATEN, amount);
    }

    @Override
    protected List<Mistake> mistakes() {
        return List.of(Mistake.inPhase("each-eats-half", "graze", turn -> {
            for (Piece crab : turn.pieces(CRABS)) {
                eat(turn, crab.cell(), turn.get(ALGAE, crab.cell()) / 2);
            }
        }));
    }
}
