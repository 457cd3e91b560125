package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Launch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Python and JavaScript: the syntax is checked once, and the script is copied to each working folder. */
final class Scripts {
    private static final List<String> PYTHONS = List.of("python3", "python", "py", "pypy3");
    private static final String ASK_PYTHON =
            "import os, sys; assert sys.version_info >= (3, 6); print(hasattr(os, 'fork')); print(sys.executable)";
    private static final String CHECK_PYTHON =
            "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";
    private static final Map<String, String> PYTHON_ENVIRONMENT = Map.of(
            "PYTHONUTF8", "1",
            "PYTHONIOENCODING", "utf-8",
            "PYTHONHASHSEED", "0",
            "PYTHONDONTWRITEBYTECODE", "1");

    private static final Map<String, String> NODE_ENVIRONMENT = Map.of("NODE_OPTIONS", "--require ./shark_linux.cjs");

    /** The copy is in UTF-8, whatever the original declared. */
    private static final Pattern CODING = Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");

    private static final Pattern ES_MODULE = Pattern.compile("^\\s*import\\s.*[\"']", Pattern.MULTILINE);

    private Scripts() {}

    static Launch python(Build build) throws IOException, CompileException {
        // A name on the PATH may be a slow shim or a stub that opens a store, so it is asked for the real thing.
        List<String> reply = build.withTool(PYTHONS, tool -> build.ask(List.of(tool, "-c", ASK_PYTHON), 2));
        return python(build, reply.get(1), reply.get(0).equals("True"));
    }

    private static Launch python(Build build, String python, boolean canFork) throws IOException, CompileException {
        Map<String, String> files = Map.of(
                "main.py", CODING.matcher(build.code()).replaceFirst("$1utf-8"),
                "shark_host.py", Build.resource("shark_host.py"));
        build.compile(List.of(python, "-c", CHECK_PYTHON), files);
        return new Launch(
                List.of(python, "main.py"),
                canFork ? List.of(python, "shark_host.py") : List.of(),
                PYTHON_ENVIRONMENT,
                files);
    }

    static Launch node(Build build) throws IOException, CompileException {
        String node = build.withTool(
                        List.of("node", "nodejs"), tool -> build.ask(List.of(tool, "-p", "process.execPath"), 1))
                .get(0);
        boolean isModule = build.file().toString().endsWith(".mjs")
                || ES_MODULE.matcher(build.code()).find();
        Map<String, String> files = Map.of(
                "main.js", build.code(),
                "package.json", "{\"type\": \"" + (isModule ? "module" : "commonjs") + "\"}",
                "shark_linux.cjs", Build.resource("shark_linux.cjs"),
                "shark_host.js", Build.resource("shark_host.js"));
        build.compile(List.of(node, "--check", "main.js"), files);
        // A module is evaluated once in a process, so no host can run it again.
        return new Launch(
                List.of(node, "main.js"),
                isModule ? List.of() : List.of(node, "shark_host.js"),
                NODE_ENVIRONMENT,
                files);
    }
}
