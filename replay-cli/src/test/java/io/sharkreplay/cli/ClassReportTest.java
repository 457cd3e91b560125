package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder that {@code check --reports} writes for a teacher. */
@Tag("slow")
class ClassReportTest {
    @TempDir
    Path folder;

    @Test
    void theReportsOfAStudentWhoLeftAreRemovedAndNoOtherPage() throws IOException {
        Path longName = write("class/" + "가".repeat(81) + ".zip", "");
        write("class/stays.zip", "");
        check();
        Path ownPage = Files.copy(folder.resolve("reports/stays.zip.html"), folder.resolve("reports/mine.html"));
        assertThat(folder.resolve("reports").toFile().list()).hasSize(4);

        Files.delete(longName);
        check();

        assertThat(folder.resolve("reports").toFile().list())
                .containsExactlyInAnyOrder("index.html", "stays.zip.html", "mine.html");
        assertThat(ownPage).isNotEmptyFile();
    }

    @Test
    void noPageShowsTheTeachersFolder() throws IOException {
        write("class/a.zip", "");
        write("class/b/Main.java", "class Main { int }");

        check();

        for (String page : List.of("index.html", "a.zip.html", "b-Main.java.html")) {
            assertThat(folder.resolve("reports").resolve(page)).content().doesNotContain(folder.toString());
        }
    }

    @Test
    void aJavaFileAmongSeveralStudentsIsLentToNoneAndDoesNotVanish() throws IOException {
        write("class/Kim.java", "class Kim { public static void main(String[] a) { System.out.println(Pos.X); } }");
        write("class/Lee.java", "class Lee { public static void main(String[] a) { System.out.println(22); } }");
        write("class/Pos.java", "class Pos { static int X = 22; }");

        Shark.Result result = check();

        assertThat(result.out()).contains("1 of 3 passed", "Pos.java");
        assertThat(result.err()).contains("Kim.java: this needs Pos.java", "Give each student a folder");
    }

    @Test
    void theIndexGroupsStudentsUnderTheRuleInTheirLanguage() throws IOException {
        Solutions.edited("baby_wrong.py", folder.resolve("class/a.py"));
        Solutions.edited("baby_wrong.py", folder.resolve("class/b.py"));

        check("--lang", "ko");

        assertThat(folder.resolve("reports/index.html"))
                .content()
                .containsPattern("<h2>[가-힣 ,.]+ \\(2\\)</h2>")
                .doesNotContain(">tie<");
        assertThat(folder.resolve("reports/a.py.html")).content().contains("<code>clock</code>");
    }

    private Shark.Result check(Object... options) {
        Stream<Object> usual = Stream.of(
                "check",
                "baby",
                folder.resolve("class"),
                "--input",
                Samples.path("baby/tie"),
                "--out",
                folder.resolve("out"),
                "--reports",
                folder.resolve("reports"));
        return Shark.run(Stream.concat(usual, Stream.of(options)).toArray());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
