package io.sharkreplay.cli.viewer;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.main;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.internal.text.Messages;
import j2html.tags.DomContent;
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

/** Fills the slots of the HTML files. A slot that is not one of their parts is the key of a text. */
public final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    /** The layout comes after what it overrides on a narrow screen. */
    private static final List<String> PLAYER_STYLES =
            List.of("base.css", "report.css", "panels.css", "board.css", "layout.css", "transport.css", "source.css");

    private static final List<String> SHEET_STYLES = List.of("base.css", "report.css");

    private Template() {}

    /** A page that has no run to play. */
    public static String sheet(String title, DomContent content) {
        return page(title, main(content).withClass("sheet").render(), SHEET_STYLES, "sheet.js");
    }

    static String player(PageReport report, String json) {
        Map<String, String> parts = Map.of(
                "sprites", source("sprites.svg"),
                "verdict", report.verdict().render(),
                "details", each(whyNoSource(report), report.details()).render(),
                // JSON has this character only inside strings, where the escape means the same.
                "data", json.replace("<", "\\u003c"));
        return page(report.title(), fill("player.html", parts), PLAYER_STYLES, "main.js");
    }

    private static DomContent whyNoSource(PageReport report) {
        Stepping stepping = report.stepping().orElse(null);
        if (stepping instanceof Stepping.Recorded recorded
                && recorded.recording().steps().isEmpty()) {
            stepping = new Stepping.Missing(Messages.get("page.source.empty"));
        }
        return stepping instanceof Stepping.Missing missing
                ? section(h2(Messages.get("page.source.missing")), p(missing.reason()))
                        .withClass("card part no-source")
                : each();
    }

    private static String page(String title, String body, List<String> styles, String scriptName) {
        String style =
                ModuleLinker.compact(styles.stream().map(Template::source).collect(joining()));
        String script = ModuleLinker.link("web/" + scriptName, Template::source);
        String policy = "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script);
        return fill(
                "page.html",
                Map.of(
                        "title",
                        text(title).render(),
                        "policy",
                        policy,
                        "style",
                        style,
                        "body",
                        body,
                        "script",
                        script));
    }

    /** In one pass, so that nothing in a user's text is taken for a slot. */
    private static String fill(String file, Map<String, String> parts) {
        return SLOT.matcher(source(file)).replaceAll(slot -> {
            String part = parts.get(slot.group(1));
            return Matcher.quoteReplacement(
                    part == null ? text(Messages.get(slot.group(1))).render() : part);
        });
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
