package io.sharkreplay.cli.viewer;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Links ES modules into one script, so that a page is a single file and the build needs no JavaScript tools. Each module
 * becomes a function that returns its exports.
 *
 * <p>The source must be formatted by Prettier, import by name, and export only declarations of constants, functions and
 * classes. Other forms and import cycles are refused, because they need live bindings.
 */
final class ModuleLinker {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:(\\{[^}]*}) from )?\"(\\.[^\"]+)\";$");
    private static final Pattern EXPORT =
            Pattern.compile("(?m)^export (?=(?:const|class|(?:async )?function\\*?) ([\\w$]+))");
    private static final Pattern UNSUPPORTED = Pattern.compile("(?m)^(import|export) .*");

    private final UnaryOperator<String> sources;
    private final Map<String, String> variables = new HashMap<>();
    private final Deque<String> importers = new ArrayDeque<>();
    private final StringBuilder script = new StringBuilder();

    private ModuleLinker(UnaryOperator<String> sources) {
        this.sources = sources;
    }

    /**
     * Returns a script that runs the entry module after the modules that it imports.
     *
     * @param sources gives the text of the module at a path
     */
    static String link(String entry, UnaryOperator<String> sources) {
        ModuleLinker linker = new ModuleLinker(sources);
        linker.include(entry);
        return linker.script.toString();
    }

    /** Drops indentation, blank lines and comments that begin a line, except inside a template literal. Fits CSS too. */
    static String compact(String source) {
        StringBuilder kept = new StringBuilder();
        boolean inComment = false;
        boolean inTemplate = false;
        for (String line : source.split("\n", -1)) {
            String code = inTemplate ? line : line.stripLeading();
            if (!inTemplate && (inComment || code.startsWith("/*"))) {
                int end = code.indexOf("*/");
                inComment = end < 0;
                code = inComment ? "" : code.substring(end + 2).stripLeading();
            }
            if (inTemplate || !(code.isEmpty() || code.startsWith("//"))) {
                kept.append(code).append('\n');
                inTemplate ^= (code.length() - code.replace("`", "").length()) % 2 == 1;
            }
        }
        return kept.toString();
    }

    /** Appends the module unless the script has it already, and returns the variable that holds its exports. */
    private String include(String path) {
        String known = variables.get(path);
        if (known != null) {
            return known;
        }
        if (importers.contains(path)) {
            throw new IllegalStateException("import cycle: " + String.join(" > ", importers) + " > " + path);
        }
        importers.addLast(path);
        String body = IMPORT.matcher(sources.apply(path)).replaceAll(found -> {
            String module = include(URI.create(path).resolve(found.group(2)).toString());
            return found.group(1) == null ? "" : Matcher.quoteReplacement(binding(found.group(1), module));
        });
        importers.removeLast();

        List<String> exports =
                EXPORT.matcher(body).results().map(found -> found.group(1)).toList();
        body = EXPORT.matcher(body).replaceAll("");
        Matcher unsupported = UNSUPPORTED.matcher(body);
        if (unsupported.find()) {
            throw new IllegalStateException(path + ": cannot link " + unsupported.group());
        }
        String variable = "$" + variables.size();
        variables.put(path, variable);
        script.append("const " + variable + "=(()=>{\n" + compact(body))
                .append("return{" + String.join(",", exports) + "}})();\n");
        return variable;
    }

    private static String binding(String names, String module) {
        return "const" + names.replace(" as ", ":").replaceAll("\\s", "") + "=" + module + ";";
    }
}
