package io.sharkreplay.judge.program;

import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.run.Executables;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.RunDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;

/** C and C++, built as a judge builds them. Such a program starts so fast that it needs no host. */
final class NativeCode {
    /** Ample for any local array here. More would only make endless recursion slow to crash. */
    private static final int STACK_BYTES = 128 << 20;

    /** A compiler that refuses this is at fault itself. */
    private static final String KNOWN_GOOD = """
            #include <stdio.h>
            #ifdef __cplusplus
            #include <iostream>
            #endif
            int main(void) { return 0; }
            """;

    private NativeCode() {}

    static Launch c(Build build) throws IOException, CompileException {
        return build.withTool(List.of("gcc", "clang", "cc"), compiler -> compile(build, compiler, List.of("gnu11")));
    }

    static Launch cpp(Build build) throws IOException, CompileException {
        // Judges offer several standards. A newer one has more features, and an older one leaves names such as
        // `size` and `data` free for a global variable.
        List<String> standards = List.of("gnu++17", "gnu++14", "gnu++20");
        return build.withTool(List.of("g++", "clang++", "c++"), compiler -> compile(build, compiler, standards));
    }

    /** The build for a debugger, if the language needs one. It has not begun. */
    static Optional<FutureTask<Launch>> forDebugger(Build usual) {
        Toolchain toolchain = usual.toolchain();
        if (toolchain != Toolchain.C && toolchain != Toolchain.CPP) {
            return Optional.empty();
        }
        Build debug = new Build(usual.file(), toolchain, usual.code(), usual.helpers(), usual.workspace(), true);
        return Optional.of(new FutureTask<>(() -> toolchain.build(debug)));
    }

    private static Launch compile(Build build, String compiler, List<String> standards)
            throws IOException, CompileException {
        Map<String, CompileException> errors = new LinkedHashMap<>();
        for (String standard : standards) {
            try {
                return Launch.of(compile(build, compiler, standard, build.code()));
            } catch (CompileException error) {
                errors.put(standard, error);
            }
        }
        String complaint = "";
        for (Map.Entry<String, CompileException> error : errors.entrySet()) {
            try {
                compile(build, compiler, error.getKey(), KNOWN_GOOD);
            } catch (CompileException refusesAnything) {
                complaint = complaint.isEmpty() ? String.valueOf(refusesAnything.getMessage()) : complaint;
                continue;
            }
            throw error.getValue();
        }
        throw new IOException(complaint);
    }

    /** Gives the command that starts the result. */
    private static List<String> compile(Build build, String compiler, String standard, String code)
            throws IOException, CompileException {
        String source = build.toolchain().scratchName();
        String stack = "shark_stack." + build.toolchain().extension();
        Path folder = build.workspace().newFolder();
        String name = Executables.WINDOWS ? "main.exe" : "main";
        // Relative, because MinGW cannot write to a path with Hangul in it, as a user's temporary folder may have.
        String output = RunDirectory.pathFromWork(folder).resolve(name).toString();
        List<String> command =
                new ArrayList<>(List.of(compiler, build.forDebugger() ? "-g" : "-O2", "-w", "-std=" + standard));
        command.addAll(List.of("-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include", source, "-o", output, "-lm"));
        command.addAll(linkOptions(System.getProperty("os.name"), stack));
        build.compile(
                command,
                Map.of(
                        source,
                        code,
                        stack,
                        Build.resource("shark_stack.c"),
                        "include/bits/stdc++.h",
                        Build.resource("stdc++.h")));
        if (!Files.exists(folder.resolve(name))) {
            throw new IOException(Messages.get("judge.noProgram"));
        }
        return List.of(folder.resolve(name).toString());
    }

    /** What gives a program a judge's stack, and on Windows frees it from finding MinGW's libraries on the PATH. */
    static List<String> linkOptions(String system, String stackSource) {
        if (system.startsWith("Windows")) {
            return List.of("-static", "-Wl,--stack," + STACK_BYTES);
        }
        return system.startsWith("Mac")
                ? List.of("-Wl,-stack_size,0x" + Integer.toHexString(STACK_BYTES))
                : List.of("-DSHARK_STACK=" + STACK_BYTES, stackSource);
    }
}
