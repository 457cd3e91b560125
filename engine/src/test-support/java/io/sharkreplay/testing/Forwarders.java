package io.sharkreplay.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.sharkreplay.world.EventCollector;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.World;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;

/** Every method of a sink does nothing by default, so the compiler cannot tell that a class which passes events on has lost one. */
public final class Forwarders {
    private Forwarders() {}

    /** The sinks that hold another sink, among the classes that were compiled with this one. */
    public static List<Class<?>> beside(Class<?> member) {
        return new ClassFileImporter()
                .importUrl(member.getProtectionDomain().getCodeSource().getLocation()).stream()
                        .filter(type -> type.isAssignableTo(EventSink.class))
                        .filter(type -> type.getAllFields().stream()
                                .anyMatch(field -> field.getRawType().isAssignableTo(EventSink.class)
                                        && !field.getName().startsWith("this$")
                                        && !field.getRawType().isEquivalentTo(World.class)))
                        .<Class<?>>map(JavaClass::reflect)
                        .toList();
    }

    /** The methods of {@link EventSink} that take an event. */
    public static List<Method> eventMethods() {
        return Stream.of(EventSink.class.getDeclaredMethods())
                .filter(method -> method.getReturnType() == void.class)
                .toList();
    }

    /** Asserts that a sink overrides the method of every event, and a collector also both of its general forms. */
    public static void assertCoversEveryEvent(Class<?> sink) throws NoSuchMethodException {
        for (Method event : eventMethods()) {
            assertThat(sink.getMethod(event.getName(), event.getParameterTypes())
                            .getDeclaringClass())
                    .as("%s.%s", sink.getName(), event.getName())
                    .isNotEqualTo(EventSink.class);
        }
        if (EventCollector.class.isAssignableFrom(sink)) {
            assertThat(sink.getDeclaredMethods())
                    .as("the general forms of %s", sink.getName())
                    .filteredOn(method -> method.getName().equals("add") && Modifier.isProtected(method.getModifiers()))
                    .hasSize(2);
        }
    }
}
