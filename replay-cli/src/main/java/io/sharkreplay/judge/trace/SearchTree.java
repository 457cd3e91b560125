package io.sharkreplay.judge.trace;

import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.game.Timeline;
import io.sharkreplay.internal.exam.CaseGenerator;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Piece;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.SharkLayers;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every line of play on one board, by the rules. The root is the board after turn 0, and a node's depth is its next turn. */
public final class SearchTree {
    /** The layer that a node's boards show. */
    public static final Pieces FISH = SharkLayers.NUMBERED_FISH;

    private final CaseGenerator generator;
    private final SearchRules rules;
    private final Scenario scenario;
    private final List<Node> nodes = new ArrayList<>();

    /**
     * A board that a search reaches.
     *
     * @param line the fish that were taken on the way, with that of turn 0 first
     * @param entered the board after the last of those
     * @param moved the board once the fish have moved
     * @param bestScore of all lines through it
     */
    public record Node(List<Integer> line, LayerState entered, LayerState moved, long bestScore) {
        public int depth() {
            return line.size();
        }

        public boolean isChildOf(Node other) {
            return depth() == other.depth() + 1
                    && line.subList(0, other.depth()).equals(other.line);
        }
    }

    public SearchTree(CaseGenerator generator, SearchRules rules, Scenario scenario) {
        this.generator = generator;
        this.rules = rules;
        this.scenario = scenario;
        World world = new World(scenario.board());
        LayerState start = LayerState.of(world, FISH);
        world.beginTurn();
        open(world);
        grow(
                world,
                start.rowsNotIn(LayerState.of(world, FISH)).stream()
                        .map(row -> row[LayerState.ID])
                        .toList());
    }

    private void open(EventSink sink) {
        generator.simulate(generator.reference(), scenario).advance(sink);
    }

    private long grow(World world, List<Integer> line) {
        int place = nodes.size();
        LayerState entered = LayerState.of(world, FISH);
        rules.move(world, world);
        long best = world.score();
        for (int fish : rules.choices(world)) {
            World next = world.copy();
            rules.take(next, fish, next);
            best = Math.max(
                    best,
                    grow(next, Stream.concat(line.stream(), Stream.of(fish)).toList()));
        }
        nodes.add(place, new Node(line, entered, LayerState.of(world, FISH), best));
        return best;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** Each node before its children, and the root first. */
    public List<Node> nodes() {
        return nodes;
    }

    public Node root() {
        return nodes.get(0);
    }

    /** A run along a line, which stops after the turn that takes its last fish, or after the moves of this turn. */
    public Timeline play(String name, List<Integer> line, int lastTurn) {
        return play(name, line, lastTurn, (world, sink) -> rules.move(world, sink));
    }

    /** A run to a node, in whose turn the fish go straight to their places on this board. Their steps were not seen. */
    public Timeline play(String name, Node node, LayerState board) {
        return play(name, node.line(), node.depth(), (world, sink) -> {
            Map<Integer, int[]> byId =
                    board.rows().stream().collect(Collectors.toMap(row -> row[LayerState.ID], row -> row));
            for (Piece fish : world.pieces(FISH)) {
                int[] row = byId.get(fish.id());
                if (row == null) {
                    sink.fishEaten(world.nextShark(0), fish.id(), fish.cell());
                } else if (!Arrays.equals(row, LayerState.rowOf(fish, FISH))) {
                    sink.fishMoved(
                            fish.id(), fish.cell(), row[LayerState.CELL], Heading.ofCode(row[LayerState.ATTRIBUTES]));
                }
            }
        });
    }

    private Timeline play(String name, List<Integer> line, int lastTurn, Playback.Script lastMoves) {
        return new Playback(header(name), lastTurn, Outcome.STOPPED, (world, sink) -> {
            if (world.turn() == 0) {
                open(sink);
                return;
            }
            if (world.turn() == lastTurn) {
                lastMoves.playTurn(world, sink);
            } else {
                rules.move(world, sink);
            }
            if (world.turn() < line.size()) {
                rules.take(world, line.get(world.turn()), sink);
            }
        });
    }

    /** The best line, with a program's own answer. */
    public Timeline play(String name, Answer answer) {
        Simulation best = generator.simulate(generator.reference(), scenario);
        return new Playback(
                header(name),
                generator.solve(scenario).turns(),
                Outcome.finished(answer),
                (world, sink) -> best.advance(sink));
    }

    private RunHeader header(String name) {
        return RunHeader.of(
                generator.game(), scenario, name, Playback.VERSION, generator.turnLimit(), Set.of(Aspect.EVENTS));
    }
}
