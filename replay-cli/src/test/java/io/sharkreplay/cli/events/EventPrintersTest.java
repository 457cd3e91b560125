package io.sharkreplay.cli.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.sharkreplay.cli.Shark;
import io.sharkreplay.game.Aspect;
import io.sharkreplay.game.RunHeader;
import io.sharkreplay.game.Scenario;
import io.sharkreplay.game.Simulation;
import io.sharkreplay.proto.Cell;
import io.sharkreplay.proto.Event;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventType;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import io.sharkreplay.world.Texts;
import io.sharkreplay.world.TurnEvents;
import io.sharkreplay.world.WorldView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The printers write bytes themselves, and must write those that the libraries would. */
class EventPrintersTest {
    private static final int SIZE = 2048;
    private static final int[] NUMBERS = {0, 1, 9, 10, 127, 128, 16_384, -1, Integer.MAX_VALUE, Integer.MIN_VALUE};

    private static final Schema SCHEMA = new Schema(
            List.of(
                    Grid.named("sand"),
                    Counter.named("lost"),
                    Pieces.anonymous("balls", Attribute.named("mass"), Attribute.FACING)),
            List.of("fly", "merge"),
            Texts.NONE);

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ByteArrayOutputStream expected = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void jsonHasTheFieldsOfTheGeneratedMessages(boolean layered) throws IOException {
        List<Event> events = print(Simulation.MAX_TURNS, layered, JsonPrinter.lines(printed, run(layered)));

        assertThat(printed.toString(StandardCharsets.US_ASCII).lines().map(EventPrintersTest::flatten))
                .containsExactlyElementsOf(
                        events.stream().map(EventPrintersTest::flatten).toList());
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true", "1000000000, false", "1000000000, true"})
    void protobufIsThatOfTheGeneratedMessages(int turn, boolean layered) throws IOException {
        for (Event event : print(turn, layered, new ProtobufPrinter(printed))) {
            event.writeDelimitedTo(expected);
        }

        assertThat(printed.toByteArray()).isEqualTo(expected.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRowHasTheFieldsOfTheJsonAndNoOthers(boolean layered) throws IOException {
        print(7, layered, new TablePrinter(printed, run(layered)));
        print(7, layered, JsonPrinter.lines(expected, run(layered)));
        List<String[]> rows = printed.toString(StandardCharsets.US_ASCII)
                .lines()
                .map(line -> line.split(",", -1))
                .toList();

        assertThat(rows.subList(1, rows.size()))
                .allMatch(row -> row.length == rows.get(0).length)
                .map(row -> IntStream.range(0, row.length)
                        .filter(column -> !row[column].isEmpty())
                        .boxed()
                        .collect(Collectors.toMap(column -> rows.get(0)[column], column -> row[column])))
                .isEqualTo(expected.toString(StandardCharsets.US_ASCII)
                        .lines()
                        .map(EventPrintersTest::flatten)
                        .toList());
    }

    @Test
    void theseTestsCoverEveryType() throws IOException {
        List<Event> events = new ArrayList<>(print(1, false, new ProtobufPrinter(printed)));
        events.addAll(print(1, true, new ProtobufPrinter(printed)));

        assertThat(events.stream().map(EventType::of)).contains(EventType.values());
    }

    @Test
    void aCellKeepsTheEventsFromToAndAtIt() {
        TurnEvents events = new TurnEvents(SIZE);
        events.moved(1, 4, 5, Direction.RIGHT);
        events.moved(2, 3, 4, Direction.RIGHT);
        events.smellLaid(2, 4, 1);
        events.smellLaid(1, 5, 4);
        events.grew(1, 4, 4);
        events.evicted(1, 4, WorldView.NO_CELL);
        EventFilter filter = new EventFilter(run(false)).onCells(List.of("0,4"));

        assertThat(IntStream.range(0, events.size()).filter(i -> filter.keeps(events, i, Phases.NONE)))
                .containsExactly(0, 1, 2);
    }

    private static RunHeader run(boolean layered) {
        Board board = layered
                ? Board.layered(1, SIZE, SCHEMA, new int[][] {new int[SIZE], {0}, {}})
                : Board.builder(1, SIZE, 0).build();
        return new RunHeader(new Scenario("any", board), "any", "1", 1, Set.of(Aspect.EVENTS), Set.of());
    }

    /** The fields that JSON should have, by the message's own descriptor. */
    private static Map<String, String> flatten(Event event) {
        Message body = (Message) event.getField(
                Event.getDescriptor().findFieldByNumber(event.getTypeCase().getNumber()));
        Map<String, String> fields = new HashMap<>(Map.of(
                "turn",
                "" + event.getTurn(),
                "type",
                body.getDescriptorForType().getName()));
        for (FieldDescriptor field : body.getDescriptorForType().getFields()) {
            Object value = body.getField(field);
            String name = field.getJsonName();
            if (value instanceof Cell cell) {
                if (body.hasField(field)) {
                    fields.putAll(Map.of(name + "Row", "" + cell.getRow(), name + "Col", "" + cell.getCol()));
                }
            } else if (value instanceof List<?> attributes) {
                fields.put("attributes.mass", "" + attributes.get(0));
                fields.put(
                        "attributes.facing",
                        Heading.ofCode((Integer) attributes.get(1)).name());
            } else {
                fields.put(
                        name,
                        switch (name) {
                            case "phase" -> SCHEMA.phases().get((Integer) value);
                            case "layer" -> SCHEMA.layers().get((Integer) value).name();
                            case "attribute" -> value.equals(0) ? "mass" : "facing";
                            case "before", "value" ->
                                event.getPieceChanged().getAttribute() == 1
                                        ? Heading.ofCode((Integer) value).name()
                                        : "" + value;
                            default -> value.toString().replace("FACING_", "");
                        });
            }
        }
        fields.remove("facing", "UNSPECIFIED");
        fields.remove("by", "0");
        return fields;
    }

    private static Map<String, String> flatten(String line) {
        Map<String, String> fields = new HashMap<>();
        Shark.parse(line).properties().forEach(field -> {
            if (field.getKey().equals("attributes")) {
                field.getValue()
                        .properties()
                        .forEach(one -> fields.put(
                                "attributes." + one.getKey(), one.getValue().asText()));
            } else if (field.getValue().isObject()) {
                fields.put(field.getKey() + "Row", field.getValue().get("row").asText());
                fields.put(field.getKey() + "Col", field.getValue().get("col").asText());
            } else {
                fields.put(field.getKey(), field.getValue().asText());
            }
        });
        return fields;
    }

    /** Enough events of every type to fill a printer's buffer more than once. */
    private static List<Event> print(int turn, boolean layered, EventPrinter printer) throws IOException {
        SplittableRandom random = new SplittableRandom(turn);
        IntSupplier number = () -> NUMBERS[random.nextInt(NUMBERS.length)];
        IntSupplier cell = () -> random.nextInt(3) * (SIZE * SIZE / 2 - 1);
        TurnEvents events = new TurnEvents(SIZE);
        events.reset(turn);
        for (int i = 0; layered && i < 1200; i++) {
            int piece = random.nextInt(1, Board.MAX_SHARKS);
            events.phaseBegan(random.nextInt(2));
            events.cellSet(0, cell.getAsInt(), number.getAsInt(), number.getAsInt());
            events.numberSet(1, number.getAsInt(), number.getAsInt());
            events.piecePut(2, piece, cell.getAsInt(), new int[] {number.getAsInt(), random.nextInt(9)});
            events.pieceMoved(2, piece, cell.getAsInt(), cell.getAsInt(), Heading.ofCode(random.nextInt(9)));
            events.pieceChanged(2, piece, cell.getAsInt(), 0, number.getAsInt(), number.getAsInt());
            events.pieceChanged(2, piece, cell.getAsInt(), 1, random.nextInt(9), random.nextInt(9));
            events.pieceTaken(2, piece, cell.getAsInt());
        }
        for (int i = 0; !layered && i < 600; i++) {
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
            printer.print(events, i, Phases.NONE);
        }
        printer.flush();
        return events.toList();
    }
}
