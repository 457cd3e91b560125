package io.sharkreplay.game.adult;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;

/** Says where the rules send a shark next, and why. The smell that it lays comes last. */
final class AdultReasons {
    private final WorldView world;
    private final AdultPlainPlay play;

    AdultReasons(Scenario scenario, WorldView world) {
        this.world = world;
        play = new AdultPlainPlay(scenario, world);
    }

    List<String> explain(int shark) {
        if (world.turn() < 0) {
            return opening(shark);
        }
        if (!world.isOnBoard(shark)) {
            return List.of(Messages.get("adult.why.gone", shark, play.smellTurns()));
        }
        if (world.sharksLeft() == 1) {
            return List.of(Messages.get("adult.why.alone", shark, world.turn()));
        }
        if (world.sharkFacing(shark) == Direction.NONE) {
            return List.of();
        }
        List<Direction> order = play.rules.preference(shark, world.sharkFacing(shark));
        Direction chosen = play.choose(shark);
        List<String> lines = new ArrayList<>();
        lines.add(Messages.get(
                "adult.why.order", shark, name(world.sharkCell(shark)), name(world.sharkFacing(shark)), names(order)));
        for (Direction way : order) {
            int cell = way.neighbour(world.sharkCell(shark), world.size());
            lines.add("  " + describe(shark, way, cell));
            if (way == chosen && world.smellOwner(cell) == 0) {
                break;
            }
        }
        lines.addAll(chosen == Direction.NONE ? List.of(Messages.get("adult.why.stuck")) : arrival(shark, chosen));
        return lines;
    }

    /** For a smell that is laid or removed in only one of two runs that agree on every move. */
    List<String> explainSmell(Event event, WorldView after) {
        Cell at = event.hasSmellLaid()
                ? event.getSmellLaid().getAt()
                : event.getSmellDecayed().getAt();
        int cell = at.getRow() * world.size() + at.getCol();
        int shark = event.getSmellLaid().getShark();
        if (event.hasSmellLaid() && after.isOnBoard(shark) && after.sharkCell(shark) == cell) {
            List<String> ofShark = explain(shark);
            if (!ofShark.isEmpty()) {
                return List.of(
                        Messages.get("adult.why.smell.layer", shark, name(cell)), ofShark.get(ofShark.size() - 1));
            }
        }
        int owner = world.smellOwner(cell);
        if (owner == 0) {
            return List.of(Messages.get("adult.why.smell.none", name(cell)));
        }
        int left = world.smellTurnsLeft(cell);
        return left > 1
                ? List.of(
                        Messages.get("adult.why.smell.stays", owner, name(cell), left),
                        Messages.get("adult.why.smell.rule"))
                : List.of(Messages.get("adult.why.smell.runsOut", owner, name(cell)));
    }

    /** Turn 0 has no choice to explain, so it tells what all later choices go by. */
    private List<String> opening(int shark) {
        List<String> lines = new ArrayList<>(orders(play.rules, shark));
        lines.add(Messages.get("adult.why.start", shark, name(world.sharkCell(shark)), play.smellTurns()));
        return lines;
    }

    static List<String> orders(AdultRules rules, int shark) {
        List<String> lines = new ArrayList<>(List.of(Messages.get("adult.why.orders", shark)));
        for (Direction facing : AdultShark.DIRECTIONS) {
            lines.add(
                    "  " + Messages.get("adult.why.whenFacing", name(facing), names(rules.preference(shark, facing))));
        }
        return lines;
    }

    private String describe(int shark, Direction way, int cell) {
        if (cell == WorldView.NO_CELL) {
            return Messages.get("adult.why.edge", name(way));
        }
        int owner = world.smellOwner(cell);
        String key = owner == 0 ? "adult.why.clean" : owner == shark ? "adult.why.ownSmell" : "adult.why.otherSmell";
        return Messages.get(key, name(way), name(cell), owner, world.smellTurnsLeft(cell));
    }

    private List<String> arrival(int shark, Direction way) {
        int cell = target(shark);
        List<Integer> crowd = play.sharks().stream()
                .filter(other -> isNextTo(other, cell) && target(other) == cell)
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add(Messages.get(
                world.smellOwner(cell) == 0 ? "adult.why.takesClean" : "adult.why.takesOwn", name(way), name(cell)));
        if (crowd.size() > 1) {
            lines.add(Messages.get(
                    "adult.why.crowd",
                    String.join(", ", crowd.stream().map(String::valueOf).toList()),
                    crowd.get(0)));
        }
        if (crowd.get(0) == shark) {
            lines.add(Messages.get("adult.why.lays", name(cell), play.smellTurns()));
        }
        return lines;
    }

    private boolean isNextTo(int shark, int cell) {
        int distance = Math.abs(world.sharkCell(shark) - cell);
        return (distance == 1 || distance == world.size()) && world.sharkFacing(shark) != Direction.NONE;
    }

    private int target(int shark) {
        return play.choose(shark).neighbour(world.sharkCell(shark), world.size());
    }

    private String name(int cell) {
        return Messages.cell(cell / world.size(), cell % world.size());
    }

    private static String names(List<Direction> order) {
        return String.join(", ", order.stream().map(AdultReasons::name).toList());
    }

    private static String name(Direction way) {
        return Messages.get("world.direction." + way);
    }
}
