package io.sharkreplay.cli.terminal;

import java.io.Console;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Finds out what the standard streams lead to. The launcher can tell that for each stream, and the JVM only roughly. */
final class Devices {
    private static final int DEFAULT_COLUMNS = 120;

    private Devices() {}

    static Terminal.Device detect(Map<String, String> environment, Properties system) {
        String terminals = system.getProperty("shark.terminals");
        if (terminals == null) {
            terminals = hasConsole() ? "out,err" : "";
        }
        // The old Windows console prints escape codes as they are; Windows Terminal, VS Code and Git Bash say who they
        // are.
        boolean escapes = system.getProperty("os.name", "").startsWith("Windows")
                ? List.of("WT_SESSION", "TERM_PROGRAM", "TERM").stream().anyMatch(environment::containsKey)
                : !"dumb".equals(environment.get("TERM"));
        boolean colour = terminals.contains("out")
                && escapes
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
        String columns = environment.getOrDefault("COLUMNS", "");
        return new Terminal.Device(
                charset(system),
                colour,
                terminals.contains("err"),
                !columns.isEmpty() && columns.matches("[0-9]{2,4}") ? Integer.parseInt(columns) : DEFAULT_COLUMNS);
    }

    /** The console's own encoding, such as CP949. ASCII means that nobody set one, and UTF-8 is then the best guess. */
    private static Charset charset(Properties system) {
        for (String property : List.of("stdout.encoding", "sun.stdout.encoding", "native.encoding")) {
            String name = system.getProperty(property);
            if (name != null) {
                Charset charset = Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
                return charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
            }
        }
        return StandardCharsets.UTF_8;
    }

    @SuppressWarnings("SystemConsoleNull") // Right on JDK 17 to 21; isTerminal covers the later ones.
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
