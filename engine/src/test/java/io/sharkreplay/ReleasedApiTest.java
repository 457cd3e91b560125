package io.sharkreplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.game.Catalog;
import io.sharkreplay.proto.Event;
import io.sharkreplay.proto.EventOrBuilder;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.WorldView;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares this build with the jars of each release, which are never regenerated. Nothing accepts a break. */
class ReleasedApiTest {
    private static final Path RELEASES = Path.of("src/test/resources/released/api");

    @TempDir
    Path folder;

    static Stream<String> releases() {
        return Stream.of(RELEASES.toFile().list());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyProgramWrittenAgainstAReleaseStillCompilesAndLinks(String release) throws Exception {
        assertThat(brokenTypes(release, jarOf(Catalog.class), jarOf(Event.class)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aRemovalWouldBeNoticed(String release) throws Exception {
        assertThat(brokenTypes(release, jarOf(Catalog.class))).contains(Event.class.getName());
    }

    private static List<String> brokenTypes(String release, File... current) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        File[] released = RELEASES.resolve(release).toFile().listFiles();
        List<String> classPath = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
        // A release may name internal classes that are gone, so it looks in its own jars first.
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(Stream.concat(Stream.of(released).map(File::getPath), classPath.stream())
                .toList());
        options.setNewClassPath(classPath);

        for (String hidden : List.of("io.sharkreplay.internal", "io.sharkreplay.proto.file")) {
            options.getFilters().getExcludes().add(new JavadocLikePackageFilter(hidden, false));
        }
        List<JApiClass> types = new JarArchiveComparator(options).compare(archives(released), archives(current));
        // Drops the members that are not public or protected.
        new OutputFilter(Options.newDefault()).filter(types);
        return types.stream()
                .filter(type -> !type.isBinaryCompatible()
                        || !(type.isSourceCompatible() || onlyGainsMethodsAndHasNoOutsideImplementers(type)))
                .map(JApiClass::getFullyQualifiedName)
                // The games' examiners are public for ServiceLoader only, as their Javadoc said in every release.
                .filter(name -> !(name.startsWith("io.sharkreplay.game.") && name.endsWith("Examiner")))
                .toList();
    }

    /** The one is sealed, and only protobuf's generated classes implement the other. */
    private static boolean onlyGainsMethodsAndHasNoOutsideImplementers(JApiClass type) {
        return List.of(WorldView.class.getName(), EventOrBuilder.class.getName())
                        .contains(type.getFullyQualifiedName())
                && type.getMethods().stream()
                        .allMatch(method ->
                                method.isSourceCompatible() || method.getChangeStatus() == JApiChangeStatus.NEW);
    }

    private static List<JApiCmpArchive> archives(File... jars) {
        return Stream.of(jars)
                .map(jar -> new JApiCmpArchive(jar, jar.getName()))
                .toList();
    }

    /** Before the package phase, a module is only a folder of classes. */
    private File jarOf(Class<?> member) throws Exception {
        Path classes = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (!Files.isDirectory(classes)) {
            return classes.toFile();
        }
        Path jar = folder.resolve(member.getSimpleName() + ".jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
        return jar.toFile();
    }

    /** No comparison of signatures sees this: a solver finds a cell's neighbours by going through the values. */
    @Test
    void thereAreStillFourDirections() {
        assertThat(Direction.values())
                .extracting(Direction::name)
                .containsExactly("NONE", "UP", "DOWN", "LEFT", "RIGHT");
    }
}
