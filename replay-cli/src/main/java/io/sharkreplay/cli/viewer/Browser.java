package io.sharkreplay.cli.viewer;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Opens a page for the user. java.awt.Desktop is not used, since headless Java packages lack what it needs. */
public final class Browser {
    /** An opener that fails does so at once. One that still runs after this long is the browser itself. */
    private static final int PATIENCE_SECONDS = 2;

    private Browser() {}

    /** Tells whether some program took the page. */
    public static boolean open(Path page) throws InterruptedException {
        for (List<String> command : commands(page.toString(), System.getProperty("os.name", ""), System.getenv())) {
            if (succeeds(command)) {
                return true;
            }
        }
        return false;
    }

    /** The ways to open a page on this system, best first. */
    static List<List<String>> commands(String page, String system, Map<String, String> environment) {
        List<List<String>> commands = new ArrayList<>();
        String chosen = environment.getOrDefault("BROWSER", "");
        if (!chosen.isBlank()) {
            commands.add(List.of(chosen, page));
        }
        if (system.startsWith("Windows")) {
            // A path, not a URL: this handler does not decode the escapes that Hangul in a user's name would get.
            commands.add(List.of("rundll32", "url.dll,FileProtocolHandler", page));
        } else if (system.startsWith("Mac")) {
            commands.add(List.of("open", page));
        }
        if (environment.containsKey("WSL_DISTRO_NAME")) {
            commands.add(List.of("wslview", page));
        }
        // Without a desktop, xdg-open would start a text browser, which cannot play the page.
        if (environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY")) {
            commands.add(List.of("xdg-open", page));
        }
        return commands;
    }

    private static boolean succeeds(List<String> command) throws InterruptedException {
        try {
            Process opener = new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            opener.getOutputStream().close();
            return !opener.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) || opener.exitValue() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
