package io.sharkreplay.game.baby;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Solver;
import io.sharkreplay.game.Story;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.World;
import io.sharkreplay.world.WorldView;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tuned searches and the plain one must agree step for step, since routes are in every recorded file. */
@Tag("slow")
class SearchesTest {
    private static final BabyShark GAME = new BabyShark();

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 9, 20, 63, 64, 65})
    void allTakeThePlainSolversRoutes(int size) {
        for (int seed = 0; seed < (size > 20 ? 2 : 60); seed++) {
            Scenario scenario = GAME.generate(seed, BoardShape.ANY.withSize(size));
            List<?> plain = events(scenario, BabyPlainPlay::new);

            assertThat(events(scenario, BabyReferencePlay::new)).isEqualTo(plain);
            assertThat(events(scenario, world -> new BabyReferencePlay(world, new StampedSearch(world))))
                    .isEqualTo(plain);
        }
    }

    @Test
    void stampsThatWouldOverflowStartAgain() {
        Scenario scenario = GAME.generate(3, BoardShape.ANY.withSize(20));
        int nearlyUsedUp = Integer.MAX_VALUE - 22 * 22 - 50;

        assertThat(events(scenario, world -> new BabyReferencePlay(world, new StampedSearch(world, nearlyUsedUp))))
                .hasSizeGreaterThan(200)
                .isEqualTo(events(scenario, BabyPlainPlay::new));
    }

    @Test
    void perFishEatsTheSameMealsByOtherRoutes() {
        Scenario scenario = GAME.generate(3, BoardShape.ANY.withSize(9));
        List<String> reference =
                Story.given(scenario, Solver.REFERENCE).whenPlayed().lines();

        Story perFish = Story.given(scenario, "per-fish").whenPlayed();

        perFish.then(
                "ate", reference.stream().filter(line -> line.contains("ate")).toArray(String[]::new));
        assertThat(perFish.lines()).isNotEqualTo(reference);
    }

    private static List<?> events(Scenario scenario, Function<WorldView, Solver.Play> start) {
        World world = new World(scenario.board());
        Solver.Play play = start.apply(world);
        TurnEvents events = new TurnEvents(world.size());
        while (play.outcome().isEmpty()) {
            play.playTurn(events.andThen(world));
        }
        return events.toList();
    }

    @ParameterizedTest
    @CsvSource({"65, 1", "128, 3", "130, 40", "200, 900"})
    void openWaterIsSearchedAsAnyOtherWouldBe(int size, int cellsPerFish) {
        SplittableRandom random = new SplittableRandom(size);
        byte[] fish = new byte[size * size];
        for (int cell = 1; cell < fish.length; cell++) {
            // The first row makes the shark large.
            fish[cell] = (byte) (cell < size / 2 ? 1 : random.nextInt(cellsPerFish) == 0 ? random.nextInt(1, 7) : 0);
        }
        Scenario scenario = BabyShark.scenario(size, fish, 0);

        assertThat(events(scenario, BabyReferencePlay::new))
                .isEqualTo(events(scenario, world -> new BabyReferencePlay(world, new StampedSearch(world))));
    }
}
