package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.internal.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the slots of page.html. A slot that is not one of its parts is the key of a text. */
final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    /** The layout comes after what it overrides on a narrow screen. */
    private static final List<String> STYLES =
            List.of("base.css", "panels.css", "layout.css", "board.css", "transport.css");

    private Template() {}

    static String fill(String title, String json) {
        String style = STYLES.stream().map(Template::source).collect(joining());
        String script = source("script/main.js");
        Map<String, String> parts = Map.of(
                "title",
                escape(title),
                "policy",
                "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script),
                "style",
                style,
                "sprites",
                source("sprites.svg"),
                "script",
                script,
                // JSON has this character only inside strings, where the escape means the same.
                "data",
                json.replace("<", "\\u003c"));
        // One pass, so that nothing in a user's text is taken for a slot.
        return SLOT.matcher(source("page.html")).replaceAll(slot -> {
            String part = parts.get(slot.group(1));
            return Matcher.quoteReplacement(part == null ? escape(Messages.get(slot.group(1))) : part);
        });
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    /** Browsers hash a script after they have made its line ends uniform, so the source's are too. */
    private static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
