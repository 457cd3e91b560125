package io.sharkreplay.cli.command;

import io.sharkreplay.cli.json.Json;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.Table;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.doctor.LanguageSupport;
import io.sharkreplay.judge.program.Toolchain;
import io.sharkreplay.judge.run.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code shark doctor}: says which languages can be run and watched here, and what to install for the others. */
final class DoctorCommand extends Subcommand {
    @Override
    int run(Terminal terminal) throws IOException {
        if (!json) {
            terminal.println(Messages.get(
                    "doctor.heading",
                    System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                    System.getProperty("java.version"),
                    System.getProperty("java.home")));
            terminal.flush();
        }
        List<LanguageSupport> languages = new ArrayList<>();
        try (Workspace workspace = new Workspace()) {
            for (Toolchain language : Toolchain.values()) {
                languages.add(LanguageSupport.of(language, workspace));
            }
        }
        if (json) {
            printJson(languages, terminal);
        } else {
            printTable(languages, terminal);
            languages.forEach(support -> printAdvice(support, terminal));
        }
        return ExitCode.FINE;
    }

    private static void printTable(List<LanguageSupport> languages, Terminal terminal) {
        Table table = new Table()
                .row(Messages.get("doctor.language"), Messages.get("doctor.runs"), Messages.get("doctor.watched"));
        for (LanguageSupport support : languages) {
            table.row(
                    name(support),
                    yesOrNo(support.runs(), terminal.style()),
                    yesOrNo(support.isWatched(), terminal.style()));
        }
        terminal.println("");
        table.lines().forEach(terminal::println);
    }

    private static void printAdvice(LanguageSupport support, Terminal terminal) {
        support.problem().ifPresent(problem -> {
            terminal.println("\n" + terminal.style().bold(name(support)));
            problem.strip().lines().forEach(line -> terminal.println("  " + Style.printable(line)));
            if (!support.runs()) {
                terminal.println("  " + installation(support.language()));
            }
        });
    }

    private static String installation(Toolchain language) {
        String system = System.getProperty("os.name");
        String suffix = system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "mac" : "linux";
        return switch (language) {
            case C, CPP -> Messages.get("doctor.install.c." + suffix);
            case PYTHON -> Messages.get("doctor.install.py." + suffix);
            case JAVA -> Messages.get("doctor.install.java");
            case JAVASCRIPT -> Messages.get("doctor.install.js");
        };
    }

    private static String name(LanguageSupport support) {
        return Messages.get("doctor.name." + support.language().extension());
    }

    private static String yesOrNo(boolean works, Style style) {
        return works ? style.good(Messages.get("doctor.yes")) : style.bad(Messages.get("doctor.no"));
    }

    private static void printJson(List<LanguageSupport> languages, Terminal terminal) throws IOException {
        try (Json out = new Json(terminal)) {
            out.begin().put("java", System.getProperty("java.version")).beginArray("languages");
            for (LanguageSupport support : languages) {
                out.begin()
                        .put("language", support.language().extension())
                        .put("runs", support.runs())
                        .put("watched", support.isWatched())
                        .end();
            }
            out.endArray().end();
        }
    }
}
