package io.sharkreplay.rules;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.exam.Situation;
import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the judge needs to know of a layered game, all derived from its input format, its reasons and its known mistakes. */
final class RulesExaminer implements Examiner {
    private static final String SITUATION = "situation.";

    /** How many boards are drawn in the search for one that reaches an aim. */
    private static final int TRIES = 200;

    /** The share of an aimed family in a round of cases. The largest board, which is slow, has a share of 1. */
    private static final int SHARE = 8;

    private final LayeredGame game;
    private final InputFormat format;

    /** A reason that has a text {@code situation.KEY}. */
    private record Reached(String key, Texts texts) implements Situation {
        @Override
        public String name() {
            return key.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toUpperCase(Locale.ROOT);
        }

        @Override
        public String description() {
            return texts.get(SITUATION + key);
        }
    }

    RulesExaminer(LayeredGame game) {
        this.game = game;
        format = game.input();
    }

    @Override
    public String game() {
        return game.id();
    }

    @Override
    public List<BoardFamily> families() {
        Family tiny = new Family("tiny", 4, 3, Map.of());
        Family small = Family.named("small");
        List<BoardFamily> families = new ArrayList<>(List.of(plain(tiny, 5 * SHARE), plain(small, 5 * SHARE)));
        for (Reached situation : reachable()) {
            families.add(
                    aimed(situation.key(), small, board -> situationsIn(board).contains(situation)));
        }
        for (Solver solver : game.solvers()) {
            if (solver instanceof RulesSolver mistake && mistake.isKnownMistake()) {
                families.add(aimed(
                        mistake.name(),
                        small,
                        board -> !outcome(mistake, board, null).equals(outcome(game.reference(), board, null))));
            }
        }
        for (Family family : game.families()) {
            families.add(plain(family, 2 * SHARE));
        }
        families.add(plain(new Family("medium", 20, 40, Map.of()), 2 * SHARE));
        Family longest = Family.named("longest");
        Family largest = new Family("largest", 0, 4, Map.of());
        for (Field field : format.firstLine) {
            if (field.role == Field.Role.TURNS) {
                families.add(plain(longest.with(field, field.contestMax, field.contestMax), 2));
            } else if (field.role != Field.Role.VALUE) {
                largest = largest.with(field, field.contestMax, field.contestMax);
            }
        }
        families.add(plain(largest, 1));
        return families;
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        Family family = new Family("any", size, 8, Map.of());
        for (Field field : format.firstLine) {
            if (field.isExtent() && field.role != Field.Role.ROWS) {
                int number = field.numberForLength(size);
                if (number < field.min || number > field.contestMax || field.length(number) != size) {
                    return Optional.empty();
                }
                family = family.with(field, number, number);
            }
        }
        return Optional.of(draw(family, random));
    }

    @Override
    public List<Scenario> reductions(Scenario scenario) {
        Input input = Input.of(format, scenario);
        List<Input> edits = Reductions.of(input);
        // The state in mid-run often fails too, as the start of a shorter run.
        for (int skipped = 1; skipped < input.first().turns(); skipped *= 2) {
            edits.add(0, laterStart(scenario, skipped));
        }
        return edits.stream()
                .filter(edit -> edit.isValid(true))
                .map(game::scenarioOf)
                .filter(edit -> !edit.equals(scenario))
                .distinct()
                .toList();
    }

    @Override
    public List<Situation> situations() {
        return List.copyOf(reachable());
    }

    @Override
    public Set<? extends Situation> situationsIn(Scenario scenario) {
        Explanation explanation = Explanation.ofKeys();
        outcome(game.reference(), scenario, explanation);
        return reachable().stream()
                .filter(situation -> explanation.keys().contains(situation.key()))
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<String> ruleBrokenBy(Solver mistake) {
        return mistake.isKnownMistake() ? game.texts().find("advice." + mistake.name()) : Optional.empty();
    }

    private Input laterStart(Scenario scenario, int skipped) {
        World world = new World(scenario.board());
        game.reference().run(scenario, world, skipped, null);
        Input later = Input.of(format, scenario, world.state().layers());
        for (int index = 0; index < format.sections.size(); index++) {
            if (format.sections.get(index) instanceof Section.PieceList) {
                later = new Input(
                        format,
                        later.first()
                                .with(
                                        Field.Role.PIECE_COUNT,
                                        later.sections().get(index).size()),
                        later.sections());
            }
        }
        return Reductions.without(later, Field.Role.TURNS, 0, skipped);
    }

    private List<Reached> reachable() {
        return game.texts().in(Locale.ROOT).keySet().stream()
                .filter(key -> key.startsWith(SITUATION))
                .sorted()
                .map(key -> new Reached(key.substring(SITUATION.length()), game.texts()))
                .toList();
    }

    /** The turn limit keeps a mistake that never ends from hanging the judge. */
    private static Optional<Outcome> outcome(RulesSolver solver, Scenario scenario, @Nullable Explanation explanation) {
        return solver.run(scenario, new World(scenario.board()), Field.MAX_TURNS, explanation);
    }

    private BoardFamily plain(Family family, int share) {
        return new BoardFamily(family.name, share, random -> draw(family, random));
    }

    private BoardFamily aimed(String name, Family family, Predicate<Scenario> wanted) {
        return new BoardFamily(
                name, SHARE, random -> BoardFamily.firstWanted(TRIES, () -> draw(family, random), wanted));
    }

    private Scenario draw(Family family, RandomGenerator random) {
        return game.scenarioOf(new RandomInput(format, family, random, true).draw());
    }
}
