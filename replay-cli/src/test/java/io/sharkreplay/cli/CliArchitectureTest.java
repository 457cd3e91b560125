package io.sharkreplay.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.sharkreplay.cli.command.Commands;
import io.sharkreplay.cli.command.Subcommand;
import io.sharkreplay.testing.Layers;
import java.util.List;
import org.junit.jupiter.api.Test;

class CliArchitectureTest {
    private static final JavaClasses CLI = new ClassFileImporter().importPath("target/classes");

    @Test
    void eachPackageImportsOnlyThoseBelowIt() {
        Layers.assertOrder(
                CLI,
                "judge.run",
                "judge.program",
                "judge.search",
                "judge.trace",
                "judge.probe",
                "judge.reading",
                "judge.doctor",
                "judge.watch",
                "judge.diagnosis",
                "judge",
                "judge.compare",
                "cli.terminal",
                "cli.files",
                "cli.options",
                "cli.events",
                "cli.json",
                "cli.report",
                "cli.viewer",
                "cli.check",
                "cli.compare",
                "cli.command",
                "cli");
    }

    @Test
    void onlyTheListOfCommandsNamesACommand() {
        List<JavaClass> commands = CLI.stream()
                .filter(type -> type.getSimpleName().endsWith("Command") && type.isAssignableTo(Subcommand.class))
                .toList();

        assertThat(commands)
                .isNotEmpty()
                .allSatisfy(command -> assertThat(command.getDirectDependenciesToSelf())
                        .map(use -> use.getOriginClass().getName().replaceFirst("\\$.*", ""))
                        .isSubsetOf(command.getName(), Commands.class.getName()));
    }

    @Test
    void nothingNamesAGameOrReadsAFileBehindTheLibrarysBack() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.sharkreplay.game.*", "io.sharkreplay.internal.log", "io.sharkreplay.internal.codec")
                .check(CLI);
    }

    @Test
    void noTwoTypesShareAName() {
        JavaClasses all = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .withImportOption(location -> !location.contains("/sharkreplay/proto/"))
                .importPackages("io.sharkreplay");

        assertThat(Layers.sharedNames(all)).isEmpty();
    }
}
