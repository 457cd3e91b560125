package io.sharkreplay.cli.terminal;

import java.io.File;

/** Quotes a user's file name for a command that is shown to be copied. */
public final class ShellWords {
    private ShellWords() {}

    public static String quote(String word) {
        boolean windows = File.separatorChar == '\\';
        String name = word.startsWith("-") ? "." + File.separator + word : word;
        if (name.matches(windows ? "[\\p{L}\\p{N}_./:\\\\-]+" : "[\\p{L}\\p{N}_./:-]+")) {
            return name;
        }
        // Double quotes suit cmd and PowerShell alike, unless PowerShell would expand something inside them.
        if (windows) {
            return name.matches(".*[$`].*") ? "'" + name.replace("'", "''") + "'" : '"' + name + '"';
        }
        return "'" + name.replace("'", "'\\''") + "'";
    }
}
