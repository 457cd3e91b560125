package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.sharkreplay.proto.Event;
import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every built-in solver starts from any world of its game. */
public class ResumedPlaysTest {
    private static final int TURNS = 24;

    /** Mistakes that consist in remembering something that no world holds: a plan, a count, or replaced smells. */
    private static final Set<String> WITH_MEMORY =
            Set.of("first-found", "unreachable-fish", "stale-expiry", "triple-count");

    static Stream<Named<Solver>> solvers() {
        return CATALOG.games().stream()
                .flatMap(game -> CATALOG.solvers(game).stream())
                .map(solver -> Named.of(solver.game() + " " + solver.name(), solver));
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void fromAnyTurnOfItsOwnRunASolverPlaysOnAsBefore(Solver solver) {
        for (Scenario board : boards(solver.game())) {
            List<World> worlds = new ArrayList<>();
            List<Object> whole = play(solver, board, new World(board.board()), TURNS, worlds);
            for (World world : worlds) {
                int turn = world.turn();
                List<Object> rest = play(solver, board, world, TURNS, new ArrayList<>());
                if (!WITH_MEMORY.contains(solver.name())) {
                    assertThat(rest).as("from turn %d", turn).isEqualTo(whole.subList(turn + 1, whole.size()));
                }
            }
        }
    }

    /** Larger boards have other tuned plays and searches. */
    @ParameterizedTest
    @CsvSource({"baby, 70, 1, 700", "adult, 130, 2000, 12"})
    void onALargeBoardTooTheReferencePlaysOnAsBefore(String game, int size, int sharks, int turns) {
        Solver reference = CATALOG.solver(CATALOG.game(game), Solver.REFERENCE);
        Scenario board = CATALOG.game(game)
                .generate(3, new BoardShape(OptionalInt.of(size), OptionalInt.of(sharks), OptionalInt.empty()));
        List<World> worlds = new ArrayList<>();
        List<Object> whole = play(reference, board, new World(board.board()), turns, worlds);

        assertThat(worlds).hasSize(turns + 1);
        for (int turn = 1; turn < turns; turn += turns / 6) {
            assertThat(play(reference, board, worlds.get(turn), turns, new ArrayList<>()))
                    .isEqualTo(whole.subList(turn + 1, whole.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"adult", "fishing", "teen"})
    void aWorldWithoutAFacingIsRefused(String game) {
        Scenario board = boards(game).stream()
                .filter(any -> any.board().sharkCount() > 0)
                .findFirst()
                .orElseThrow();
        World world = new World(board.board());
        world.beginTurn();
        world.turned(1, Heading.NONE);

        for (Solver solver : CATALOG.solvers(CATALOG.game(game))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> solver.start(board, world))
                    .withMessageContaining("after turn 0");
        }
    }

    @Test
    void aFishUnderTheSharkIsNoMeal() {
        Game baby = CATALOG.game("baby");
        Scenario board = Samples.scenario("baby/tie");
        for (String name : List.of(Solver.REFERENCE, "per-fish")) {
            World world = new World(board.board());
            world.beginTurn();
            world.moved(1, 12, 14, Direction.RIGHT);
            play(CATALOG.solver(baby, name), board, world, 4, new ArrayList<>());

            assertThat(List.of(world.fishAt(14), world.fishAt(16))).as(name).containsExactly(1, 0);
        }
    }

    @Test
    void fromTheWorldsOfEveryMistakeBothCorrectBabySolversGiveOneAnswer() {
        Game baby = CATALOG.game("baby");
        for (Solver mistake : CATALOG.solvers(baby)) {
            for (Scenario board : boards("baby")) {
                for (World world : worldsOf(mistake, board)) {
                    List<Object> right =
                            play(CATALOG.solver(baby, "per-fish"), board, world.copy(), 10_000, new ArrayList<>());
                    assertThat(play(CATALOG.solver(baby, Solver.REFERENCE), board, world, 10_000, new ArrayList<>()))
                            .last()
                            .isEqualTo(right.get(right.size() - 1));
                }
            }
        }
    }

    /** Asserts that from every world that a solver of the game leaves, the reference does as the plain rules do. */
    public static void assertTheReferenceGoesOnAs(Solver plain) {
        Game game = CATALOG.game(plain.game());
        for (Solver solver : CATALOG.solvers(game)) {
            for (Scenario board : boards(game.id())) {
                for (World world : worldsOf(solver, board)) {
                    List<World> expected = new ArrayList<>();
                    List<World> actual = new ArrayList<>();
                    int lastTurn = world.turn() + 8;
                    play(plain, board, world.copy(), lastTurn, expected);
                    play(CATALOG.solver(game, Solver.REFERENCE), board, world, lastTurn, actual);
                    assertThat(actual)
                            .as("%s, up to turn %d", solver.name(), lastTurn)
                            .isEqualTo(expected);
                }
            }
        }
    }

    private static List<World> worldsOf(Solver solver, Scenario board) {
        List<World> worlds = new ArrayList<>();
        play(solver, board, new World(board.board()), TURNS / 2, worlds);
        return worlds;
    }

    private static List<Scenario> boards(String game) {
        return Stream.concat(
                        Samples.names(game).stream().limit(2).map(Samples::scenario),
                        LongStream.of(1).mapToObj(seed -> CATALOG.game(game).generate(seed, BoardShape.ANY)))
                .toList();
    }

    /** The events of each further turn, and then the outcome if there is one. A copy of each world goes to the list. */
    private static List<Object> play(Solver solver, Scenario board, World world, int lastTurn, List<World> worlds) {
        Solver.Play play = solver.start(board, world);
        List<Object> turns = new ArrayList<>();
        while (world.turn() < lastTurn) {
            Outcome outcome = world.turn() < 0 ? null : play.outcome().orElse(null);
            if (outcome != null) {
                turns.add(outcome);
                break;
            }
            world.beginTurn();
            TurnEvents events = new TurnEvents(world.size());
            if (world.turn() == 0) {
                play.open(events.andThen(world));
            } else {
                play.playTurn(events.andThen(world));
            }
            List<Event> messages = events.toList();
            turns.add(messages);
            worlds.add(world.copy());
        }
        return turns;
    }
}
