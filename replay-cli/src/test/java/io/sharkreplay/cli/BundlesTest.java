package io.sharkreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
    static List<Path> english() throws IOException {
        return sources(".properties").stream()
                .filter(file -> !file.toString().endsWith("_ko.properties"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("english")
    void koreanHasTheSameKeysAndArgumentsAndFitsCp949(Path file) throws IOException {
        Properties english = load(file);
        Properties korean = load(Path.of(file.toString().replace(".properties", "_ko.properties")));

        assertThat(korean.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            assertThat(found("\\{(\\d)}", korean.getProperty(key)))
                    .as(key)
                    .isEqualTo(found("\\{(\\d)}", english.getProperty(key)));
            assertThat(english.getProperty(key) + korean.getProperty(key))
                    .matches(Charset.forName("x-windows-949").newEncoder()::canEncode, "fit CP949");
        }
    }

    @Test
    void everyKeyThatTheCodeNamesExists() throws IOException {
        Set<String> keys = new HashSet<>();
        for (Path file : english()) {
            keys.addAll(load(file).stringPropertyNames());
        }
        String bundles = english().stream()
                .map(file -> file.getFileName().toString().replace(".properties", ""))
                .collect(Collectors.joining("|"));
        for (Path source : sources(".java")) {
            Set<String> named = found("\"((?:" + bundles + ")\\.[\\w.]*\\w)\"(?! \\+)", Files.readString(source));
            assertThat(named.stream()
                            .filter(key -> !keys.contains(key) && !key.matches(".*\\.(txt|in|out|html|js|css)")))
                    .as("%s", source)
                    .isEmpty();
        }
    }

    private static Set<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static List<Path> sources(String ending) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine", "replay-cli")) {
            try (Stream<Path> files = Files.walk(Samples.ROOT.resolve(module + "/src/main"))) {
                files.filter(file -> file.toString().endsWith(ending)).forEach(sources::add);
            }
        }
        return sources;
    }

    private static Properties load(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            properties.load(in);
        }
        return properties;
    }
}
