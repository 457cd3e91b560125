package io.sharkreplay.game.fishing;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Says what the rules do with a shark in the next turn, and why. */
final class FishingReasons {
    private final WorldView world;
    private final Board board;
    private final FishingPlainPlay play;

    FishingReasons(WorldView world) {
        this.world = world;
        board = world.board();
        play = new FishingPlainPlay(world);
    }

    List<String> explain(int shark) {
        if (world.turn() < 0) {
            return List.of(Messages.get(
                    "fishing.why.start",
                    shark,
                    name(world.sharkCell(shark)),
                    world.sharkSize(shark),
                    board.sharkSpeed(shark),
                    name(world.sharkFacing(shark))));
        }
        if (!world.isOnBoard(shark)) {
            return List.of(Messages.get("fishing.why.gone", shark));
        }
        if (world.turn() >= board.columns()) {
            return List.of(Messages.get("fishing.why.end", board.columns()));
        }
        int caught = play.prey(world.turn()).orElse(0);
        String place = name(world.sharkCell(shark));
        if (caught == shark) {
            return List.of(Messages.get(
                    "fishing.why.caught",
                    shark,
                    place,
                    world.score(),
                    world.sharkSize(shark),
                    world.score() + world.sharkSize(shark)));
        }
        List<String> lines = new ArrayList<>();
        if (world.sharkCell(shark) % board.columns() == world.turn()) {
            lines.add(Messages.get("fishing.why.spared", shark, caught, name(world.sharkCell(caught))));
        }
        lines.addAll(swim(shark, place));
        lines.addAll(fight(play.arrival(shark).cell(), caught));
        return lines;
    }

    private List<String> swim(int shark, String place) {
        int speed = board.sharkSpeed(shark);
        if (speed == 0) {
            return List.of(Messages.get("fishing.why.still", shark, place));
        }
        FishingPlainPlay.Arrival arrival = play.arrival(shark);
        Lane lane = Lane.of(board, world.sharkCell(shark), world.sharkFacing(shark));
        List<String> lines = new ArrayList<>(
                List.of(Messages.get("fishing.why.swims", shark, place, name(world.sharkFacing(shark)), speed)));
        if (speed >= lane.lap()) {
            lines.add("  " + Messages.get("fishing.why.laps", lane.last() + 1, lane.lap(), speed, speed % lane.lap()));
        }
        lines.add(Messages.get("fishing.why.arrives", name(arrival.cell()), name(arrival.facing())));
        return lines;
    }

    private List<String> fight(int cell, int caught) {
        List<Integer> crowd = play.sharks().stream()
                .filter(other -> other != caught && play.arrival(other).cell() == cell)
                .toList();
        if (crowd.size() < 2) {
            return List.of();
        }
        String all = crowd.stream()
                .map(other -> Messages.get("fishing.why.withSize", other, world.sharkSize(other)))
                .collect(Collectors.joining(", "));
        return List.of(Messages.get("fishing.why.crowd", all, play.winner(crowd)));
    }

    private String name(int cell) {
        return Messages.cellNumbered(cell, board.columns());
    }

    private static String name(Direction way) {
        return Messages.get("world.direction." + way);
    }
}
