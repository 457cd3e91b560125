package io.sharkreplay.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules of structure that hold in every module. */
public final class Layers {
    private static final String ROOT = "io.sharkreplay.";

    private Layers() {}

    /** Every package is in the list, and imports only those before it. */
    public static void assertOrder(JavaClasses module, String... lowestFirst) {
        List<String> order = Stream.of(lowestFirst).map(name -> ROOT + name).toList();
        assertThat(module.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(order);
        assertThat(module.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> order.indexOf(use.getTargetClass().getPackageName())
                                > order.indexOf(use.getOriginClass().getPackageName())))
                .isEmpty();
    }

    /** The simple names that more than one top-level type has. */
    public static Set<String> sharedNames(JavaClasses classes) {
        Set<String> seen = new HashSet<>();
        return types(classes)
                .map(JavaClass::getSimpleName)
                .filter(name -> !seen.add(name))
                .collect(Collectors.toSet());
    }

    private static Stream<JavaClass> types(JavaClasses classes) {
        return classes.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
    }
}
