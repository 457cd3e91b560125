package io.sharkreplay.judge.program;

import io.sharkreplay.judge.run.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The languages that are known by their file extensions. */
public enum Toolchain {
    PYTHON(Scripts::python, "main.py", "py"),
    C(NativeCode::c, "main.c", "c"),
    CPP(NativeCode::cpp, "main.cpp", "cpp", "cc", "cxx", "c++"),
    JAVA(JavaCode::build, "Main.java", "java"),
    JAVASCRIPT(Scripts::node, "main.js", "js", "cjs", "mjs");

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    private final Recipe recipe;

    private final String scratchName;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> extensions;

    interface Recipe {
        Launch build(Build build) throws IOException, CompileException;
    }

    Toolchain(Recipe recipe, String scratchName, String... extensions) {
        this.recipe = recipe;
        this.scratchName = scratchName;
        this.extensions = List.of(extensions);
    }

    public static Optional<Toolchain> of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(toolchain -> toolchain.extensions.stream().anyMatch(ending -> name.endsWith("." + ending)))
                .findFirst();
    }

    /** The usual extension of each language, for a message. */
    public static String usualExtensions() {
        return Arrays.stream(values())
                .map(toolchain -> "." + toolchain.extension())
                .collect(Collectors.joining(", "));
    }

    public String extension() {
        return extensions.get(0);
    }

    /** What the copy of a solution is called: the user's own name may shadow a module, or be one that a tool refuses. */
    String scratchName() {
        return scratchName;
    }

    Launch build(Build build) throws IOException, CompileException {
        return recipe.build(build);
    }
}
