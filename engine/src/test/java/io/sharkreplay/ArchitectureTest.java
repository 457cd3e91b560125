package io.sharkreplay;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest(name = "{0} does not import {1}")
    @CsvSource({
        "world, game replay internal.log internal.judge",
        "game, replay internal.log internal.judge",
        "internal.log, world game replay internal.judge proto",
        "internal.exam, replay internal.judge",
        "replay, internal.judge"
    })
    void importsRunOneWay(String lower, String higher) {
        for (String other : higher.split(" ", -1)) {
            noClasses()
                    .that()
                    .resideInAPackage(under(lower))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(under(other))
                    .check(ENGINE);
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("io.sharkreplay.(**)").should().beFreeOfCycles().check(ENGINE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.baby", "game.adult"})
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
