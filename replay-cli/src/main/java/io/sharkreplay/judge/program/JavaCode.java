package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.RunDirectory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Java. The classes go into a jar, where a Hangul name needs no help from the file system or the command line. */
final class JavaCode {
    private static final String HOST = "sharkhost.Host";
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xmx512m",
            "-Xss64m",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Dfile.encoding=UTF-8");
    private static final Pattern EXIT = Pattern.compile("\\b(java\\.lang\\.)?System\\s*\\.\\s*exit\\s*\\(");

    private JavaCode() {}

    static Launch build(Build build) throws IOException, CompileException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new CannotRunException("judge.missingJdk", build.file(), System.getProperty("java.home"));
        }
        Map<String, String> sources = new TreeMap<>(Map.of(build.toolchain().scratchName(), build.code()));
        // With a folder in front, so that no helper takes the place of the scratch copy or the host.
        build.helpers().forEach((file, code) -> sources.put("./" + file.getFileName(), code));
        Map<String, byte[]> classes;
        try {
            classes = MemoryCompiler.compile(compiler, sources);
        } catch (CompileException e) {
            throw new CompileException(build.rename(String.valueOf(e.getMessage())));
        }
        String mainClass = MainClass.among(classes, build.file());
        return new Launch(
                command(build, classes, mainClass, mainClass),
                host(build, compiler, sources, mainClass),
                Map.of(),
                Map.of());
    }

    /** A second build, in which System.exit ends the case and not the JVM. Empty if the program cannot be hosted. */
    private static List<String> host(Build build, JavaCompiler compiler, Map<String, String> original, String mainClass)
            throws IOException {
        if (original.values().stream().anyMatch(code -> code.contains("FileDescriptor"))) {
            return List.of();
        }
        Map<String, String> sources = new TreeMap<>(Map.of("Host.java", Build.resource("Host.java")));
        original.forEach((name, code) -> sources.put(name, EXIT.matcher(code).replaceAll(HOST + ".exit(")));
        try {
            return command(build, MemoryCompiler.compile(compiler, sources), HOST, mainClass);
        } catch (CompileException clashesWithTheHost) {
            return List.of();
        }
    }

    private static List<String> command(Build build, Map<String, byte[]> classes, String entry, String mainClass)
            throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, entry);
        manifest.getMainAttributes().putValue("Solution-Class", mainClass);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            for (Map.Entry<String, byte[]> compiled : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(compiled.getKey().replace('.', '/') + ".class"));
                jar.write(compiled.getValue());
            }
        }
        Path folder = build.workspace().newFolder();
        build.workspace().write(folder.resolve("main.jar"), bytes.toByteArray());
        // Relative, because on Windows Java's command line loses what the system's code page lacks.
        Path file = RunDirectory.pathFromWork(folder).resolve("main.jar");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-jar", file.toString()));
        return command;
    }
}
