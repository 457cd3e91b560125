package io.sharkreplay.cli.events;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.cli.Shark;
import io.sharkreplay.cli.json.EventJson;
import io.sharkreplay.cli.json.Json;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The printers write bytes themselves, and must write those that the libraries would. */
class EventPrintersTest {
    private static final int SIZE = 2048;
    private static final int[] NUMBERS = {0, 1, 9, 10, 127, 128, 16_384, -1, Integer.MAX_VALUE, Integer.MIN_VALUE};

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream expected = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, Simulation.MAX_TURNS})
    void jsonIsThatOfTheOtherCommands(int turn) throws IOException {
        try (Json out = new Json(expected)) {
            TurnEvents read = TurnEvents.of(print(turn, new JsonPrinter(printed)), SIZE);
            for (int i = 0; i < read.size(); i++) {
                EventJson.write(read, i, out);
            }
        }

        assertThat(printed.toByteArray()).isEqualTo(expected.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, Simulation.MAX_TURNS})
    void protobufIsThatOfTheGeneratedMessages(int turn) throws IOException {
        for (Event event : print(turn, new ProtobufPrinter(printed))) {
            event.writeDelimitedTo(expected);
        }

        assertThat(printed.toByteArray()).isEqualTo(expected.toByteArray());
    }

    @Test
    void aRowHasTheFieldsOfTheJsonAndNoOthers() throws IOException {
        print(7, new TablePrinter(printed));
        print(7, new JsonPrinter(expected));

        List<CSVRecord> rows = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(printed.toString(StandardCharsets.US_ASCII)))
                .getRecords();

        assertThat(rows)
                .map(row -> {
                    Map<String, String> filled = new HashMap<>(row.toMap());
                    filled.values().removeIf(String::isEmpty);
                    return filled;
                })
                .isEqualTo(expected.toString(StandardCharsets.US_ASCII)
                        .lines()
                        .map(EventPrintersTest::flatten)
                        .toList());
    }

    @Test
    void aCellKeepsTheEventsFromToAndAtIt() {
        TurnEvents events = new TurnEvents(3);
        events.moved(1, 4, 5, Direction.RIGHT);
        events.moved(2, 3, 4, Direction.RIGHT);
        events.smellLaid(2, 4, 1);
        events.smellLaid(1, 5, 4);
        events.grew(1, 4, 4);
        events.evicted(1, 4, WorldView.NO_CELL);
        EventFilter filter = new EventFilter(List.of(), List.of(), new int[] {4});

        assertThat(IntStream.range(0, events.size()).filter(i -> filter.keeps(events, i)))
                .containsExactly(0, 1, 2);
    }

    private static Map<String, String> flatten(String line) {
        Map<String, String> fields = new HashMap<>();
        Shark.parse(line).properties().forEach(field -> {
            if (field.getValue().isObject()) {
                fields.put(field.getKey() + "Row", field.getValue().get("row").asText());
                fields.put(field.getKey() + "Col", field.getValue().get("col").asText());
            } else {
                fields.put(field.getKey(), field.getValue().asText());
            }
        });
        return fields;
    }

    /** Enough events of every type to fill a printer's buffer more than once. */
    private static List<Event> print(int turn, EventPrinter printer) throws IOException {
        SplittableRandom random = new SplittableRandom(turn);
        IntSupplier number = () -> NUMBERS[random.nextInt(NUMBERS.length)];
        IntSupplier cell = () -> random.nextInt(3) * (SIZE * SIZE / 2 - 1);
        TurnEvents events = new TurnEvents(SIZE);
        events.reset(turn);
        for (int i = 0; i < 1200; i++) {
            int shark = random.nextInt(1, Board.MAX_SHARKS);
            events.moved(shark, cell.getAsInt(), cell.getAsInt(), Direction.ofCode(random.nextInt(5)));
            events.ate(shark, cell.getAsInt(), number.getAsInt());
            events.grew(shark, number.getAsInt(), number.getAsInt());
            events.evicted(shark, random.nextInt(3), random.nextBoolean() ? cell.getAsInt() : WorldView.NO_CELL);
            events.smellDecayed(shark, cell.getAsInt());
            events.turned(shark, Heading.ofCode(random.nextInt(9)));
            events.caught(shark, cell.getAsInt());
            events.sharkEaten(shark, random.nextInt(1, 3), cell.getAsInt());
            events.vanished(shark);
            events.fishMoved(shark, cell.getAsInt(), cell.getAsInt(), Heading.ofCode(random.nextInt(9)));
            events.fishDisplaced(shark, cell.getAsInt(), cell.getAsInt());
            events.fishEaten(shark, random.nextInt(200), cell.getAsInt());
            events.anglerMoved(random.nextInt(3));
            events.scored(number.getAsInt());
            events.smellLaid(shark, cell.getAsInt(), number.getAsInt());
        }
        for (int i = 0; i < events.size(); i++) {
            printer.print(events, i);
        }
        printer.flush();
        assertThat(events.toList().stream().map(EventType::of)).contains(EventType.values());
        return events.toList();
    }
}
