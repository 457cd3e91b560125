package io.sharkreplay.judge.program;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.run.Workspace;
import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class NativeCodeTest {
    @Test
    void underMinGwAProgramHasAJudgesStackAndNeedsNoLibraryOfTheCompiler(@TempDir Path folder) throws Exception {
        String compiler = Tools.require("x86_64-w64-mingw32-g++").toString();
        String inspector = Tools.require("x86_64-w64-mingw32-objdump").toString();
        Path source = Files.writeString(folder.resolve("a.cpp"), "#include <iostream>\nint main() { std::cout << 1; }");
        String program = folder.resolve("a.exe").toString();
        List<String> command = new ArrayList<>(List.of(compiler, source.toString(), "-o", program));
        command.addAll(NativeCode.linkOptions("Windows 11", ""));

        run(command);

        assertThat(run(List.of(inspector, "-p", program)))
                .containsPattern("SizeOfStackReserve\\s+0*8000000")
                .contains("DLL Name: KERNEL32.dll")
                .doesNotContain("DLL Name: lib");
    }

    private static String run(List<String> command) throws IOException {
        try (Workspace workspace = new Workspace()) {
            ProgramRun run =
                    new Build(Path.of("a.cpp"), Toolchain.CPP, "", Map.of(), workspace, false).run(command, Map.of());
            assertThat(run.succeeded()).as(run.err()).isTrue();
            return run.out();
        }
    }
}
