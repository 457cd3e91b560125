package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.RunDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** C and C++, built as a judge builds them. Such a program starts so fast that it needs no host. */
final class NativeCode {
    private NativeCode() {}

    static Launch c(Build build) throws IOException, CompileException {
        return compile(build, build.require("gcc", "clang", "cc"), "gnu11");
    }

    static Launch cpp(Build build) throws IOException, CompileException {
        Path compiler = build.require("g++", "clang++", "c++");
        try {
            return compile(build, compiler, "gnu++17");
        } catch (CompileException underTheUsualStandard) {
            // Judges offer several standards. A newer one has more features, and an older one leaves names such as
            // `size` and `data` free for a global variable.
            for (String standard : List.of("gnu++14", "gnu++20")) {
                try {
                    return compile(build, compiler, standard);
                } catch (CompileException underThisOneToo) {
                    underTheUsualStandard.addSuppressed(underThisOneToo);
                }
            }
            throw underTheUsualStandard;
        }
    }

    private static Launch compile(Build build, Path compiler, String standard) throws IOException, CompileException {
        String source = build.toolchain().scratchName();
        Path folder = build.workspace().newFolder();
        String name = Executables.WINDOWS ? "main.exe" : "main";
        // Relative, because MinGW cannot write to a path with Hangul in it, as a user's temporary folder may have.
        String output = RunDirectory.pathFromWork(folder).resolve(name).toString();
        build.compile(
                List.of(
                        compiler.toString(),
                        build.forDebugger() ? "-g" : "-O2",
                        "-w",
                        "-std=" + standard,
                        "-DONLINE_JUDGE",
                        source,
                        "-o",
                        output,
                        "-lm"),
                Map.of(source, build.code()));
        return Launch.of(List.of(folder.resolve(name).toString()));
    }
}
