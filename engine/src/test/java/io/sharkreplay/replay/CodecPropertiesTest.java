package io.sharkreplay.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Outcome;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.proto.file.ReplayFile;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CodecPropertiesTest {
    private static final Scenario SCENARIO = new Scenario(
            "baby",
            Board.builder(3, 3)
                    .numberedFish(new int[] {8, 8, 0}, new Heading[] {Heading.NONE, Heading.UP, Heading.DOWN_RIGHT})
                    .speed(2, -4)
                    .fish(new byte[] {0, 1, 2, 3, 0, -1, 6, 0, 1})
                    .shark(1, 0, Direction.NONE, 2)
                    .shark(2, 4, Direction.UP, 0)
                    .shark(3, 4, Direction.LEFT, -5)
                    .build(),
            7,
            Integer.MIN_VALUE,
            0);

    record AnyEvent(int type, int shark, int cell, int otherCell, int number, Direction facing) {
        void sendTo(EventSink sink) {
            switch (type) {
                case 0 -> sink.moved(shark, cell, otherCell, facing);
                case 1 -> sink.ate(shark, cell, number);
                case 2 -> sink.grew(shark, number, -number);
                case 3 -> sink.evicted(shark, cell % 4, otherCell - 1);
                case 4 -> sink.smellDecayed(shark, cell);
                case 5 -> sink.turned(shark, Heading.ofCode(cell));
                case 6 -> sink.caught(shark, cell);
                case 7 -> sink.sharkEaten(shark, 1 + otherCell % 3, cell);
                case 8 -> sink.vanished(shark);
                case 9 -> sink.fishMoved(shark, cell, otherCell, Heading.ofCode(Math.floorMod(number, 9)));
                case 10 -> sink.fishDisplaced(shark, cell, otherCell);
                case 11 -> sink.fishEaten(shark, 1 + otherCell % 3, cell);
                case 12 -> sink.anglerMoved(cell % 3);
                case 13 -> sink.scored(number);
                default -> sink.smellLaid(shark, cell, number);
            }
        }
    }

    @Provide
    Arbitrary<List<List<AnyEvent>>> runs() {
        Arbitrary<Integer> cells = Arbitraries.integers().between(0, 8);
        Arbitrary<AnyEvent> events = Combinators.combine(
                        Arbitraries.integers().between(0, 16),
                        Arbitraries.integers().between(1, 3),
                        cells,
                        cells,
                        Arbitraries.integers(),
                        Arbitraries.of(Direction.class))
                .as(AnyEvent::new);
        return events.list().ofMaxSize(9).list().ofMinSize(1).ofMaxSize(40);
    }

    @Property(tries = 300, seed = "1")
    void anyEventsComeBackExactlyFromAnyTurnOn(@ForAll("runs") List<List<AnyEvent>> turns, @ForAll long answer)
            throws IOException {
        List<Consumer<EventSink>> script = turns.stream()
                .<Consumer<EventSink>>map(turn -> sink -> turn.forEach(event -> event.sendTo(sink)))
                .toList();
        Path file = Runs.record(
                Runs.scripted(SCENARIO, script, Outcome.finished(answer)), Files.createTempFile("codec", ".replay"));
        try (Replay replay = Replay.open(file)) {
            Simulation live = Runs.scripted(SCENARIO, script, Outcome.finished(answer));
            for (int turn = 0; turn < turns.size(); turn++) {
                assertThat(live.nextTurn()).hasValue(replay.eventsAt(turn));
                assertThat(replay.worldAt(turn)).isEqualTo(live.world());
            }
            assertThat(replay.header().scenario()).isEqualTo(SCENARIO);
            assertThat(replay.outcome().answer()).hasValue(answer);
            for (Forgery.Part part : new Forgery(file).parts) {
                assertThat(ReplayFile.parseFrom(part.payload).toByteArray())
                        .as("as the generated classes write it")
                        .isEqualTo(part.payload);
            }
        } finally {
            Files.delete(file);
        }
    }
}
