package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.SearchRules;
import io.sharkreplay.game.Answer;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.SearchTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the shallowest place at which the boards of a program's search are not those of the correct tree. */
final class SearchFault {
    /** Stands where a solver's name would, in the replay of a line by the rules. */
    private static final String BY_THE_RULES = "rules";

    private final SearchTree tree;
    private final SearchRules rules;
    private final String name;
    private final List<Optional<LayerState>> boards;
    private final Optional<List<Optional<LayerState>>> entered;
    private final Optional<Answer> answer;
    private final Map<LayerState, SearchTree.Node> nodes = new HashMap<>();
    private final Optional<Gap> gap;

    /** A node that was not seen although its parent was, and the hit with the board that stands in its place. */
    private record Gap(SearchTree.Node node, OptionalInt stray) {
        int turn() {
            return node.depth() - (stray.isPresent() ? 0 : 1);
        }
    }

    /**
     * The fault in one run.
     *
     * @param boards for each hit, the board after the moves; empty where it could not be read
     * @param entered the same before the moves, if the program has a site for that
     * @param answer present only if the whole search was seen
     */
    SearchFault(
            SearchTree tree,
            SearchRules rules,
            String name,
            List<Optional<LayerState>> boards,
            Optional<List<Optional<LayerState>>> entered,
            Optional<Answer> answer) {
        this.tree = tree;
        this.rules = rules;
        this.name = name;
        this.boards = boards;
        this.entered = entered;
        this.answer = answer;
        tree.nodes().forEach(node -> nodes.put(node.moved(), node));
        gap = tree.nodes().stream()
                .filter(node -> hitOf(node) < 0
                        && parentOf(node).map(parent -> hitOf(parent) >= 0).orElse(true))
                .map(node -> new Gap(node, strayFor(node)))
                .filter(this::counts)
                .min(Comparator.comparingInt(Gap::turn)
                        .thenComparingInt(found -> found.stray().orElse(boards.size())));
    }

    private int hitOf(SearchTree.Node node) {
        return boards.indexOf(Optional.of(node.moved()));
    }

    private Optional<SearchTree.Node> parentOf(SearchTree.Node node) {
        return tree.nodes().stream().filter(node::isChildOf).findFirst();
    }

    private IntStream strays() {
        return IntStream.range(0, boards.size())
                .filter(hit -> boards.get(hit)
                        .filter(board -> !nodes.containsKey(board))
                        .isPresent());
    }

    private static Set<Integer> fishOn(LayerState board) {
        return board.rows().stream().map(row -> row[LayerState.ID]).collect(Collectors.toSet());
    }

    private Set<Integer> fishAt(int hit) {
        return fishOn(boards.get(hit).orElseThrow());
    }

    /** A board with the same fish or else, within the parent's part of the search, the fullest that lacks the node's meal. */
    private OptionalInt strayFor(SearchTree.Node node) {
        int from = parentOf(node).map(this::hitOf).orElse(-1);
        int to = IntStream.range(from + 1, boards.size())
                .filter(hit -> boards.get(hit)
                        .map(nodes::get)
                        .filter(other -> other.depth() < node.depth())
                        .isPresent())
                .findFirst()
                .orElse(boards.size());
        return strays().filter(hit -> hit > from && fishAt(hit).equals(fishOn(node.moved())))
                .boxed()
                .findFirst()
                .or(() -> strays().filter(hit -> hit > from
                                && hit < to
                                && !fishAt(hit).contains(node.line().get(node.depth() - 1)))
                        .filter(hit -> hit == from + 1
                                || boards.get(hit - 1)
                                        .filter(before ->
                                                before.size() > fishAt(hit).size() && !nodes.containsKey(before))
                                        .isEmpty())
                        .boxed()
                        .findFirst())
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** A program may leave out what cannot change its answer, so among right boards an untried branch counts only if the answer is too low. */
    private boolean counts(Gap found) {
        long printed = answer.flatMap(own -> own.numbers().stream().findFirst()).orElse(Long.MAX_VALUE);
        boolean isLeaf = tree.nodes().stream().noneMatch(node -> node.isChildOf(found.node()));
        return strays().findAny().isPresent() || (isLeaf ? found.node() : tree.root()).bestScore() > printed;
    }

    /** Empty if the boards do not show it. */
    Optional<WrongBranch> find(Examiner examiner) {
        Optional<WrongBranch> forbidden = forbiddenChoice();
        if (forbidden
                .filter(branch -> gap.isEmpty() || branch.turn() < gap.get().turn())
                .isPresent()) {
            return forbidden;
        }
        if (gap.isPresent()) {
            SearchTree.Node node = gap.get().node();
            return gap.get().stray().isPresent()
                    ? Optional.of(wrongBoard(node, gap.get().stray().getAsInt()))
                    : parentOf(node)
                            .filter(parent -> boards.stream().allMatch(Optional::isPresent))
                            .map(parent -> neverTried(node, parent));
        }
        boolean areAllRight = strays().findAny().isEmpty()
                && boards.stream().allMatch(Optional::isPresent)
                && tree.nodes().stream().allMatch(node -> hitOf(node) >= 0);
        return answer.filter(printed -> areAllRight)
                .map(printed -> new WrongBranch(
                        0,
                        examiner
                                .sentenceOf(BrokenRule.ANSWER)
                                .map(text -> new BrokenRule(BrokenRule.ANSWER, text, Set.of()))
                                .stream()
                                .toList(),
                        () -> tree.play(name, printed),
                        Optional.empty(),
                        Messages.get("watch.allBoards", tree.nodes().size())));
    }

    /** A board that is wrong on the first branch from its parent cannot come of a branch before it. */
    private WrongBranch wrongBoard(SearchTree.Node node, int hit) {
        boolean isFirstBranch = hit == parentOf(node).map(this::hitOf).orElse(-1) + 1;
        Optional<Boolean> beganRight = entered.map(seen -> seen.contains(Optional.of(node.entered())));
        List<BrokenRule> broken = new ArrayList<>();
        if (beganRight.orElse(true)) {
            broken.add(rules.moveRule());
        }
        if (!beganRight.orElse(false)
                && (isFirstBranch
                        ? beganRight.isPresent()
                                || fishAt(hit).size() != node.moved().size()
                        : true)) {
            broken.add(isFirstBranch ? rules.takeRule() : rules.restoreRule());
        }
        return new WrongBranch(
                node.depth(),
                broken,
                () -> tree.play(name, node, boards.get(hit).orElseThrow()),
                Optional.of(() -> tree.play(BY_THE_RULES, node, node.moved())),
                Messages.get("watch.line", lineOf(node)));
    }

    private WrongBranch neverTried(SearchTree.Node node, SearchTree.Node parent) {
        return new WrongBranch(
                parent.depth(),
                rulesOfAChoice(parent, boards.size()),
                () -> tree.play(name, parent.line(), parent.depth()),
                Optional.of(() -> tree.play(BY_THE_RULES, node.line(), parent.depth())),
                Messages.get("watch.line", lineOf(parent)) + " "
                        + Messages.get("watch.neverTried", node.line().get(parent.depth())));
    }

    /** After an earlier branch, a choice may also be made on a board that was not restored. */
    private List<BrokenRule> rulesOfAChoice(SearchTree.Node parent, int hit) {
        boolean followsABranch =
                tree.nodes().stream().anyMatch(node -> node.isChildOf(parent) && hitOf(node) >= 0 && hitOf(node) < hit);
        return followsABranch ? List.of(rules.takeRule(), rules.restoreRule()) : List.of(rules.takeRule());
    }

    /** The shallowest board that lacks one fish of a right board before it, where the rules do not offer that fish. */
    private Optional<WrongBranch> forbiddenChoice() {
        List<WrongBranch> found = new ArrayList<>();
        Deque<Integer> path = new ArrayDeque<>();
        for (int hit = 0; hit < boards.size() && boards.get(hit).isPresent(); hit++) {
            Set<Integer> left = fishAt(hit);
            while (!path.isEmpty() && fishAt(path.element()).size() <= left.size()) {
                path.pop();
            }
            SearchTree.Node parent =
                    path.isEmpty() ? null : nodes.get(boards.get(path.element()).orElseThrow());
            path.push(hit);
            List<Integer> taken = parent == null
                    ? List.of()
                    : fishOn(parent.moved()).stream()
                            .filter(fish -> !left.contains(fish))
                            .toList();
            if (parent != null
                    && taken.size() == 1
                    && left.size() == parent.moved().size() - 1) {
                List<Integer> line =
                        Stream.concat(parent.line().stream(), taken.stream()).toList();
                if (tree.nodes().stream().noneMatch(node -> node.line().equals(line))) {
                    found.add(new WrongBranch(
                            parent.depth(),
                            rulesOfAChoice(parent, hit),
                            () -> tree.play(name, line, parent.depth()),
                            Optional.of(() -> tree.play(BY_THE_RULES, parent.line(), parent.depth())),
                            Messages.get("watch.line", lineOf(parent)) + " "
                                    + Messages.get("watch.forbidden", taken.get(0))));
                }
            }
        }
        return found.stream().min(Comparator.comparingInt(WrongBranch::turn));
    }

    private static String lineOf(SearchTree.Node node) {
        return node.line().stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** The way to a wrong board: from the hit before it, or from where that board was entered rightly. */
    Optional<Focus> focus(WrongBranch branch, Track moved, Optional<Track> entering, ProbeLog log, int side) {
        return gap.filter(found -> found.stray().isPresent() && found.turn() == branch.turn())
                .map(found -> {
                    int hit = found.stray().getAsInt();
                    int entry = entered.map(seen ->
                                    seen.indexOf(Optional.of(found.node().entered())))
                            .orElse(-1);
                    Recording.Moment from = entry < 0
                            ? new Recording.Moment(moved.site(), hit)
                            : new Recording.Moment(entering.orElseThrow().site(), entry + 1);
                    return Focus.of(
                            new Recording.Span(from, new Recording.Moment(moved.site(), hit + 1), side),
                            moved.reading(),
                            moved.reading(),
                            boards.get(hit).orElseThrow(),
                            found.node().moved(),
                            log.at(moved.site()).get(hit),
                            tree.scenario().board());
                });
    }
}
