package io.sharkreplay.cli.json;

import io.sharkreplay.cli.options.Window;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.io.IOException;
import java.util.OptionalLong;

/** The fields with which {@code inspect --json} showed the shark games before it had layers. Released programs read them. */
final class SharkWorldJson {
    private SharkWorldJson() {}

    static void writeFields(WorldView world, RunHeader run, Window window, Json out) throws IOException {
        Board board = world.board();
        out.put("score", run.hasScore() ? OptionalLong.of(world.score()) : OptionalLong.empty());
        if (world.anglerColumn() >= 0) {
            out.begin("angler").put("col", world.anglerColumn()).end();
        }
        out.beginArray("sharks");
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            if (window.contains(world.sharkCell(shark), board)) {
                writeShark(world, run, shark, out);
            }
        }
        writeFish(world, window, out.endArray().beginArray("fish"));
        out.endArray().beginArray("smells");
        for (int cell : window.cells(board)) {
            if (world.smellOwner(cell) != 0) {
                place(cell, board.columns(), out.begin())
                        .put("owner", world.smellOwner(cell))
                        .put("turnsLeft", world.smellTurnsLeft(cell))
                        .end();
            }
        }
        out.endArray();
    }

    private static void writeFish(WorldView world, Window window, Json out) throws IOException {
        Board board = world.board();
        for (int cell : window.cells(board)) {
            if (world.fishAt(cell) != 0) {
                place(cell, board.columns(), out.begin())
                        .put("size", world.fishAt(cell))
                        .end();
            }
        }
        for (int fish = 1; fish <= board.fishCount(); fish++) {
            int cell = world.fishCell(fish);
            if (cell != WorldView.NO_CELL && window.contains(cell, board)) {
                place(cell, board.columns(), out.begin().put("id", fish))
                        .put("facing", world.fishHeading(fish).name())
                        .end();
            }
        }
    }

    private static void writeShark(WorldView world, RunHeader run, int shark, Json out) throws IOException {
        place(world.sharkCell(shark), world.size(), out.begin().put("id", shark));
        if (world.sharkSize(shark) != 0 && run.showsSizes()) {
            out.put("size", world.sharkSize(shark));
            if (run.shows(Aspect.EVENTS) && run.countsMeals()) {
                out.put("eaten", world.sharkEaten(shark));
            }
        }
        if (world.board().hasSpeeds()) {
            out.put("speed", world.board().sharkSpeed(shark));
        }
        if (world.sharkHeading(shark) != Heading.NONE && run.shows(Aspect.FACINGS)) {
            out.put("facing", world.sharkHeading(shark).name());
        }
        out.end();
    }

    private static Json place(int cell, int size, Json out) throws IOException {
        return out.put("row", cell / size).put("col", cell % size);
    }
}
