package io.sharkreplay.rules;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.Answer;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.GameFacts;
import io.sharkreplay.game.InputException;
import io.sharkreplay.game.NumberLines;
import io.sharkreplay.game.Reason;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Layer;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game that declares its state as layers, and a turn as a list of phases. A subclass gives its input format, its phases and its
 * answer, and has its words in {@code CLASS.properties} and {@code CLASS_ko.properties} beside it. The engine supplies the rest:
 * the reader, the solvers, random and aimed boards, shrinking, pictures and the watching of programs.
 *
 * <p>A subclass keeps no state, has a public constructor without arguments, and is listed in
 * {@code META-INF/services/io.sharkreplay.game.Game}. docs/library.md has a whole example, and the keys of the texts.
 */
public abstract class LayeredGame implements Game {
    private final String id;
    private final InputFormat input;
    private final GameFacts facts;
    private final List<Layer> layers;
    private final Texts texts = Texts.of(getClass());

    /** Made when first needed, since a command loads every game and plays one. */
    private volatile @Nullable Parts parts;

    private record Parts(Schema schema, RulesSolver reference) {}

    /**
     * A game with this id and input.
     *
     * @param layers all of its state, in the order in which it is drawn. What the input does not give starts empty, or at 0
     */
    protected LayeredGame(String id, InputFormat input, Layer... layers) {
        this.id = id;
        this.input = input;
        facts = factsOf(input);
        this.layers = List.of(layers);
    }

    /** The phases of a turn, in order. */
    protected abstract List<Phase> phases();

    /** What a judge expects when the run has ended in this position. */
    protected abstract Answer answer(Position end);

    /** Plays turn 0, which adds to the board what the input does not list. By default it does nothing. */
    protected void setUp(Turn turn) {}

    /** Whether the run ends in this position. By default it ends after the input's {@link Field#turns}. */
    protected boolean isOver(Position position) {
        return position.isLastTurn();
    }

    /** The mistakes that learners are known to make. */
    protected List<Mistake> mistakes() {
        return List.of();
    }

    /** Families of boards for the judge, beside those that it derives from the input's limits, the situations and the mistakes. */
    protected List<Family> families() {
        return List.of();
    }

    /** The {@link Solver#version()} of its solvers. Change it whenever the rules emit other events. */
    protected String version() {
        return "1";
    }

    /** The game's layers, phases and words. */
    public final Schema schema() {
        return parts().schema();
    }

    /** The game's aimed boards and its shrinker. */
    public final Examiner examiner() {
        return new RulesExaminer(this);
    }

    /** Plays one phase of the world's current turn by the rules. The number is a position among {@link Schema#phases()}. */
    public final void playPhase(Scenario scenario, World world, int phase) {
        new Turn(input, scenario, world, world, null)
                .play(reference().rules().phases().get(phase), phase);
    }

    /** The answer that the rules make from this world, whether or not the run ends there. */
    public final Answer answerOf(Scenario scenario, WorldView world) {
        return answer(new Position(input, scenario, world, null));
    }

    @Override
    public final String id() {
        return id;
    }

    /** The text {@code aliases} in both languages, split at its commas. */
    @Override
    public final List<String> aliases() {
        return Stream.of(Locale.ROOT, Locale.KOREAN)
                .flatMap(language -> Stream.ofNullable(texts.in(language).get("aliases")))
                .flatMap(names -> Stream.of(names.split(", *")))
                .distinct()
                .toList();
    }

    @Override
    public final String title() {
        return texts.find("title").orElse(id);
    }

    @Override
    public final int firstLineWidth() {
        return input.firstLine.size();
    }

    @Override
    public final boolean isGuessed() {
        return false;
    }

    @Override
    public final Scenario read(NumberLines lines) throws InputException {
        return scenarioOf(InputText.read(input, schema(), lines));
    }

    @Override
    public final String format(Scenario scenario) {
        return InputText.format(Input.of(input, scenario));
    }

    @Override
    public final void check(Scenario scenario) {
        Input written = scenario.board().schema().equals(schema()) ? Input.of(input, scenario) : null;
        if (written == null || !written.isValid(false) || !scenarioOf(written).equals(scenario)) {
            throw new IllegalArgumentException(Messages.get("game.foreignScenario", id));
        }
    }

    @Override
    public final Scenario generate(long seed, BoardShape shape) {
        facts().check(shape);
        return scenarioOf(RandomInput.ofShape(input, shape, new SplittableRandom(seed)));
    }

    @Override
    public final GameFacts facts() {
        return facts;
    }

    private static GameFacts factsOf(InputFormat input) {
        GameFacts facts = GameFacts.STANDARD
                .withoutSmells()
                .withEvents(EventType.layered().toArray(new EventType[0]));
        facts = input.has(Field.Role.PIECE_COUNT) ? facts.withInputCountingFromOne() : facts;
        return input.has(Field.Role.SIDE) ? facts : facts.withRectangularBoards();
    }

    @Override
    public final List<Reason> reasons(Scenario scenario, WorldView world) {
        Explanation explanation = Explanation.inWords(texts, world.board().columns());
        World copy = world.copy();
        Turn turn = new Turn(input, scenario, copy, copy, explanation);
        if (world.turn() >= 0 && !isOver(new Position(input, scenario, world, null))) {
            copy.beginTurn();
            reference().rules().playTurn(turn);
        }
        return explanation.reasons();
    }

    @Override
    public final List<Reason> reasonsForAnswer(Scenario scenario, WorldView world) {
        Explanation explanation = Explanation.inWords(texts, world.board().columns());
        explanation.begin(BrokenRule.ANSWER);
        answer(new Position(input, scenario, world, explanation));
        return explanation.reasons();
    }

    @Override
    public final List<String> explainEnd(Scenario scenario, WorldView world, int turnLimit) {
        return texts.find("rule." + BrokenRule.END).stream().toList();
    }

    @Override
    public final List<Solver> solvers() {
        List<Solver> solvers = new ArrayList<>(List.of(reference()));
        for (Mistake mistake : mistakes()) {
            solvers.add(new RulesSolver(
                    this, mistake.name, mistake.change.apply(reference().rules()), true));
        }
        return solvers;
    }

    final InputFormat input() {
        return input;
    }

    final Texts texts() {
        return texts;
    }

    final RulesSolver reference() {
        return parts().reference();
    }

    final Scenario scenarioOf(Input numbers) {
        return numbers.toScenario(id, schema());
    }

    private Parts parts() {
        Parts made = parts;
        if (made == null) {
            List<Phase> phases = List.copyOf(phases());
            List<String> names = new ArrayList<>();
            for (Phase phase : phases) {
                names.add(phase.name());
            }
            Rules rules = new Rules(phases, this::isOver, this::answer);
            made = new Parts(new Schema(layers, names, texts), new RulesSolver(this, Solver.REFERENCE, rules, false));
            parts = made;
        }
        return made;
    }
}
