package io.sharkreplay.cli.view;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Links JavaScript modules into one script, each in a scope of its own, so that the build needs no Node. It knows
 * named imports from the same folder and exported declarations, and ESLint allows no other forms.
 */
final class Modules {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\{[^}]*}) from \"\\./([\\w.-]+)\";$");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:async )?(?:const|class|function) (\\w+))");

    private final UnaryOperator<String> sources;
    private final Set<String> linked = new HashSet<>();
    private final StringBuilder script = new StringBuilder("\nconst modules = {};\n");

    private Modules(UnaryOperator<String> sources) {
        this.sources = sources;
    }

    /** The entry module, after all that it needs. {@code sources} gives a module's text by its file name. */
    static String link(String entry, UnaryOperator<String> sources) {
        Modules modules = new Modules(sources);
        modules.add(entry);
        return modules.script.toString();
    }

    private void add(String name) {
        if (!linked.add(name)) {
            return;
        }
        String source = sources.apply(name);
        IMPORT.matcher(source).results().forEach(needed -> add(needed.group(2)));
        Matcher exports = EXPORT.matcher(IMPORT.matcher(source).replaceAll("const $1 = modules[\"$2\"];"));
        String names = exports.results().map(export -> export.group(2)).collect(joining(", "));
        script.append("modules[\"" + name + "\"] = (() => {\n")
                .append(exports.replaceAll("$1"))
                .append("return { " + names + " };\n})();\n");
    }
}
