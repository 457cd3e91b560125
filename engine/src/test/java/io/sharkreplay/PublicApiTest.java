package io.sharkreplay;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.testing.Golden;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is public becomes a promise at the next release, so each addition shows in a diff. See ReleasedApiTest. */
class PublicApiTest {
    @Test
    void holdsNothingByAccident() throws IOException {
        String api = new ClassFileImporter()
                .importPath("target/classes").stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(type -> !type.getName().contains(".internal.") && isReachable(type))
                        .filter(type -> type.isInterface() || !Examiner.class.isAssignableFrom(type))
                        .sorted(Comparator.comparing(Class::getName))
                        .map(PublicApiTest::describe)
                        .collect(Collectors.joining());

        Golden.assertMatches("public-api", api);
    }

    private static boolean isReachable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isReachable(type.getEnclosingClass()));
    }

    private static String describe(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(signature -> "  " + signature.replaceAll("\\b[a-z]+\\.|public |final ", "") + "\n")
                .sorted()
                .collect(Collectors.joining("", type.getName() + "\n", ""));
    }
}
