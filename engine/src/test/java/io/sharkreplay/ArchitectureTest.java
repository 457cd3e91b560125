package io.sharkreplay;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.sharkreplay.testing.Layers;
import io.sharkreplay.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter().importPath("target/classes");

    @Test
    void eachPackageImportsOnlyThoseBelowIt() {
        List<String> order = new ArrayList<>(List.of(
                "internal.log",
                "internal.text",
                "world",
                "internal.events",
                "game",
                "internal.solvers",
                "exam",
                "rules"));
        order.addAll(gamePackages());
        order.addAll(List.of("internal.exam", "internal.codec", "replay"));
        Layers.assertOrder(ENGINE, order.toArray(String[]::new));
    }

    @Test
    void theLogKnowsOnlyBytes() {
        noClasses()
                .that()
                .resideInAPackage(under("internal.log"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(under("proto"))
                .check(ENGINE);
    }

    @Test
    void theLibraryStartsNoProcess() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Process.*|javax\\.tools\\..*")
                .check(ENGINE);
    }

    @ParameterizedTest
    @MethodSource("gamePackages")
    void nothingOutsideAGameNamesIt(String game) {
        noClasses()
                .that()
                .resideOutsideOfPackage(under(game))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(under(game))
                .check(ENGINE);
    }

    @Test
    void theLibraryNeitherPrintsNorExits() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(ENGINE);
        noClasses().should().callMethod(System.class, "exit", int.class).check(ENGINE);
    }

    static List<String> gamePackages() {
        return Samples.CATALOG.games().stream()
                .map(game -> game.getClass().getPackageName().replace("io.sharkreplay.", ""))
                .distinct()
                .toList();
    }

    private static String under(String name) {
        return "io.sharkreplay." + name + "..";
    }
}
