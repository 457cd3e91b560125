package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.ProgramRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Python and JavaScript: the syntax is checked once, and the script is copied to each working folder. */
final class Scripts {
    private static final String[] PYTHONS = {"python3", "python", "py", "pypy3"};
    private static final String ASK_PYTHON =
            "import os, sys; assert sys.version_info >= (3, 6); print(hasattr(os, 'fork')); print(sys.executable)";
    private static final String CHECK_PYTHON =
            "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";
    private static final Map<String, String> PYTHON_ENVIRONMENT = Map.of(
            "PYTHONUTF8", "1",
            "PYTHONIOENCODING", "utf-8",
            "PYTHONHASHSEED", "0",
            "PYTHONDONTWRITEBYTECODE", "1");

    /** The copy is in UTF-8, whatever the original declared. */
    private static final Pattern CODING = Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");

    private static final Pattern ES_MODULE = Pattern.compile("^\\s*import\\s.*[\"']", Pattern.MULTILINE);

    private Scripts() {}

    static Launch python(Build build) throws IOException, CompileException {
        for (String name : PYTHONS) {
            // A name on the PATH may be a slow shim or a stub that opens a store, so it is asked for the real thing.
            Optional<Path> found = Executables.find(name);
            if (found.isPresent()) {
                ProgramRun asked = build.run(List.of(found.get().toString(), "-c", ASK_PYTHON), Map.of());
                List<String> reply = asked.out().lines().toList();
                if (asked.succeeded() && reply.size() == 2) {
                    return python(build, reply.get(1), reply.get(0).equals("True"));
                }
            }
        }
        throw build.missing(PYTHONS);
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
        String node = build.require("node", "nodejs").toString();
        boolean isModule = build.file().toString().endsWith(".mjs")
                || ES_MODULE.matcher(build.code()).find();
        Map<String, String> files = Map.of(
                "main.js", build.code(),
                "package.json", "{\"type\": \"" + (isModule ? "module" : "commonjs") + "\"}",
                "shark_host.js", Build.resource("shark_host.js"));
        build.compile(List.of(node, "--check", "main.js"), files);
        // A module is evaluated once in a process, so no host can run it again.
        return new Launch(
                List.of(node, "main.js"), isModule ? List.of() : List.of(node, "shark_host.js"), Map.of(), files);
    }
}
