package io.sharkreplay.game;

import static io.sharkreplay.testing.Samples.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.replay.AimedBoards;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ModelAgreementTest {
    @Test
    void babyReferenceEatsWhatTheModelEats() {
        Game game = CATALOG.game("baby");
        int pastSizeNine = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Scenario scenario = game.generate(seed, BoardShape.ANY.withSize(seed % 50 == 0 ? 20 : 2 + seed % 9));
            Simulation run = CATALOG.simulate(scenario);
            WorldView world = run.world();
            List<String> meals = new ArrayList<>();
            for (var turn = run.nextTurn(); turn.isPresent(); turn = run.nextTurn()) {
                if (turn.get().stream().anyMatch(event -> event.hasAte())) {
                    meals.add(world.turn() + " " + world.sharkCell(1) / world.size() + " "
                            + world.sharkCell(1) % world.size() + " " + world.sharkSize(1));
                }
            }
            assertThat(meals).as("seed %d", seed).isEqualTo(Models.babyMeals(game.format(scenario)));
            assertThat(meals.isEmpty() ? "0 " : meals.get(meals.size() - 1))
                    .startsWith(run.outcome().answer().orElseThrow() + " ");
            pastSizeNine += world.sharkSize(1) > 9 ? 1 : 0;
        }
        assertThat(pastSizeNine).isGreaterThan(100);
    }

    @Test
    void adultReferenceShowsTheModelsSeaAtEveryTurn() {
        Game game = CATALOG.game("adult");
        int[] smells = {1, 2, 3, 5, 9, 40, 1000};
        int ended = 0;
        for (int seed = 0; seed < 3000; seed++) {
            int size = seed % 100 == 0 ? 20 : 2 + seed % 6;
            BoardShape shape = BoardShape.ANY.withSize(size).withSmellTurns(smells[seed % smells.length]);
            Scenario scenario =
                    game.generate(seed, seed % 5 == 0 ? shape.withSharks(Math.max(2, size * size * 3 / 5)) : shape);
            List<int[]> seas = Models.adultSeas(game.format(scenario));
            Simulation run = CATALOG.simulate(scenario);
            for (int[] sea : seas) {
                assertThat(run.advance() && Arrays.equals(seaOf(run.world()), sea))
                        .as("seed %d, turn %d", seed, run.world().turn())
                        .isTrue();
            }
            assertThat(run.finish().answer()).hasValue(run.world().sharksLeft() == 1 ? seas.size() - 1 : -1);
            assertThat(run.world().turn()).isEqualTo(seas.size() - 1);
            ended += run.outcome().ending() == Ending.FINISHED ? 1 : 0;
        }
        assertThat(ended).isBetween(1000, 2900);
    }

    @Test
    void fishingReferenceShowsTheModelsSeaAtEveryTurn() {
        Game game = CATALOG.game("fishing");
        Stream<Scenario> random = IntStream.range(0, 2000).mapToObj(seed -> game.generate(seed, fishingShape(seed)));
        // Single steps are too slow for many large boards.
        Stream<Scenario> aimed = AimedBoards.stream(CATALOG, game, 1)
                .limit(500)
                .filter(scenario -> scenario.board().cellCount() <= 400);
        List<FishingModel.Sight> sights = new ArrayList<>();
        Stream.concat(random, aimed).forEach(scenario -> {
            FishingModel model = new FishingModel(game.format(scenario));
            assertPlays(scenario, model.turns, model.score);
            sights.addAll(model.sights);
        });
        assertEachIsCommon(FishingModel.Sight.values(), sights);
    }

    @Test
    void teenReferencePlaysTheModelsBestLine() {
        Game game = CATALOG.game("teen");
        Stream<Scenario> random = IntStream.range(0, 4000).mapToObj(seed -> game.generate(seed, BoardShape.ANY));
        List<TeenModel.Sight> sights = new ArrayList<>();
        Stream.concat(random, AimedBoards.stream(CATALOG, game, 1).limit(500)).forEach(scenario -> {
            TeenModel model = new TeenModel(game.format(scenario));
            assertPlays(scenario, model.turns, model.score);
            sights.addAll(model.sights);
        });
        assertEachIsCommon(TeenModel.Sight.values(), sights);
    }

    /** Small boards from empty to full, and once the contest's largest. */
    private static BoardShape fishingShape(int seed) {
        int rows = seed == 4 ? 100 : 2 + seed % 7;
        int columns = seed == 4 ? 100 : 2 + seed % 9;
        return BoardShape.ANY.withRows(rows).withSize(columns).withSharks(rows * columns * (seed % 5) / 4);
    }

    private static void assertPlays(Scenario scenario, List<List<String>> turns, long answer) {
        String board = CATALOG.game(scenario.game()).format(scenario);
        Simulation run = CATALOG.simulate(scenario);
        for (List<String> state : turns) {
            assertThat(run.advance())
                    .as("a turn after %d of%n%s", run.world().turn(), board)
                    .isTrue();
            assertThat(stateOf(run.world()))
                    .as("turn %d of%n%s", run.world().turn(), board)
                    .isEqualTo(state);
        }
        assertThat(run.advance()).as("a turn too many of%n%s", board).isFalse();
        assertThat(run.outcome()).as("the end of%n%s", board).isEqualTo(Outcome.finished(answer));
    }

    private static <T> void assertEachIsCommon(T[] kinds, List<T> sights) {
        for (T kind : kinds) {
            assertThat(Collections.frequency(sights, kind))
                    .as("boards with %s", kind)
                    .isGreaterThan(20);
        }
    }

    private static List<String> stateOf(WorldView world) {
        List<String> state = new ArrayList<>(List.of("score " + world.score()));
        for (int shark = 1; shark <= world.board().sharkCount(); shark++) {
            state.add(
                    world.isOnBoard(shark) ? place(world, world.sharkCell(shark), world.sharkHeading(shark)) : "gone");
        }
        for (int fish = 1; fish <= world.board().fishCount(); fish++) {
            int cell = world.fishCell(fish);
            state.add(cell == WorldView.NO_CELL ? "gone" : place(world, cell, world.fishHeading(fish)));
        }
        return state;
    }

    private static String place(WorldView world, int cell, Heading facing) {
        return cell / world.board().columns() + " " + cell % world.board().columns() + " " + facing;
    }

    private static int[] seaOf(WorldView world) {
        int[] sea = new int[4 * world.board().cellCount()];
        for (int shark = world.nextShark(0); shark != 0; shark = world.nextShark(shark)) {
            sea[4 * world.sharkCell(shark)] = shark;
            sea[4 * world.sharkCell(shark) + 1] = world.sharkFacing(shark).code();
        }
        for (int cell = 0; cell < world.board().cellCount(); cell++) {
            sea[4 * cell + 2] = world.smellOwner(cell);
            sea[4 * cell + 3] = world.smellTurnsLeft(cell);
        }
        return sea;
    }
}
