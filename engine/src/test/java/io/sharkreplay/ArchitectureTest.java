package io.sharkreplay;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.sharkreplay.testing.Layers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter().importPath("target/classes");

    @Test
    void eachPackageImportsOnlyThoseBelowIt() {
        Layers.assertOrder(
                ENGINE,
                "internal.log",
                "internal.text",
                "world",
                "internal.events",
                "game",
                "internal.solvers",
                "exam",
                "game.baby",
                "game.adult",
                "game.fishing",
                "game.teen",
                "internal.exam",
                "internal.codec",
                "replay");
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
    @ValueSource(strings = {"game.baby", "game.adult", "game.fishing", "game.teen"})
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

    private static String under(String name) {
        return "io.sharkreplay." + name + "..";
    }
}
