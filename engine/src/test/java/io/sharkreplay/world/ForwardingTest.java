package io.sharkreplay.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Forwarders;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No event is lost or altered on its way from one sink to another. */
class ForwardingTest {
    private static final Board SHARKS = Board.builder(4, 3)
            .shark(1, 0, Direction.UP, 1)
            .shark(2, 0, Direction.UP, 1)
            .shark(3, 0, Direction.UP, 1)
            .numberedFish(new int[] {0, 0, 0}, new Heading[] {Heading.UP, Heading.UP, Heading.UP})
            .build();

    private final List<String> received = new ArrayList<>();
    private final EventSink witness = (EventSink) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {EventSink.class}, (proxy, method, arguments) -> {
                received.add(call(method, arguments));
                return null;
            });

    static List<Method> events() {
        return Forwarders.eventMethods();
    }

    @Test
    void everyClassThatPassesEventsOnCoversThemAll() throws NoSuchMethodException {
        assertThat(events()).hasSameSizeAs(EventType.values());
        assertThat(Forwarders.beside(World.class)).contains(World.class, Tee.class);
        for (Class<?> forwarder : Forwarders.beside(World.class)) {
            Forwarders.assertCoversEveryEvent(forwarder);
        }
        Forwarders.assertCoversEveryEvent(TurnEvents.class);
    }

    @ParameterizedTest
    @MethodSource("events")
    void aTeeAndACollectorPassAnEventOnAsItCame(Method event) throws ReflectiveOperationException {
        Object[] arguments = arguments(event);
        TurnEvents collected = new TurnEvents(4);

        event.invoke(new Tee(witness, new Tee(collected, witness)), arguments);
        collected.send(0, witness);

        assertThat(received).hasSize(3).containsOnly(call(event, arguments));
    }

    @ParameterizedTest
    @MethodSource("events")
    void aWorldPassesAnEventOnAsItCame(Method event) throws ReflectiveOperationException {
        Object[] arguments = arguments(event);
        World world = new World(boardFor(event.getName()));
        world.listen(witness);

        event.invoke(world, arguments);

        assertThat(received).containsExactly(call(event, arguments));
    }

    /** A board on which the event is valid with its {@link #arguments}. */
    private static Board boardFor(String event) {
        Layer pieces = Pieces.numbered(
                "p", Stream.of("a", "b", "c", "d", "e").map(Attribute::named).toArray(Attribute[]::new));
        return switch (event) {
            case "cellSet" -> layered(Grid.named("g"), 0, 0, 3, 0, 0);
            case "numberSet", "phaseBegan" -> layered(Counter.named("c"), 2);
            case "piecePut" -> layered(pieces);
            case "pieceMoved", "pieceChanged", "pieceTaken" -> layered(pieces, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 5);
            default -> SHARKS;
        };
    }

    private static Board layered(Layer second, int... values) {
        Schema schema = new Schema(List.of(Counter.named("first"), second), List.of("one", "two"), Texts.NONE);
        return Board.layered(1, 5, schema, new int[][] {{0}, values});
    }

    /** The numbers are 1, 2, 3 and so on, so that two which change places are noticed. */
    private static Object[] arguments(Method event) {
        Object[] arguments = new Object[event.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = event.getParameterTypes()[i];
            arguments[i] =
                    type.isEnum() ? type.getEnumConstants()[2] : type.isArray() ? new int[] {5, 6, 7, 8, 9} : i + 1;
        }
        return arguments;
    }

    private static String call(Method method, Object[] arguments) {
        return method.getName() + Arrays.deepToString(arguments);
    }
}
