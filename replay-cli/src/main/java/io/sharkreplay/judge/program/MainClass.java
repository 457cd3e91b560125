package io.sharkreplay.judge.program;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds the class to start. It loads the user's classes to look at them, but never initialises one. */
final class MainClass extends ClassLoader {
    private final Map<String, byte[]> classes;

    private MainClass(Map<String, byte[]> classes) {
        super(getPlatformClassLoader());
        this.classes = classes;
    }

    /** Of several with a main method: Main, else the one named like the file, else the public one. */
    static String among(Map<String, byte[]> classes, Path file) throws CompileException {
        MainClass loader = new MainClass(classes);
        List<Class<?>> startable = new ArrayList<>();
        try {
            for (String name : classes.keySet()) {
                Class<?> type = loader.loadClass(name);
                if (Arrays.stream(type.getDeclaredMethods()).anyMatch(MainClass::isMain)) {
                    startable.add(type);
                }
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new CompileException(file + ": error: " + e.getMessage());
        }
        // A compiler's message, like the others that it stands among: it is in JSON, so in one language.
        return startable.stream()
                .max(Comparator.comparing(
                                (Class<?> type) -> type.getSimpleName().equals("Main"))
                        .thenComparing(
                                type -> (type.getSimpleName() + ".java").equals(String.valueOf(file.getFileName())))
                        .thenComparing(type -> Modifier.isPublic(type.getModifiers())))
                .orElseThrow(() -> new CompileException(file + ": error: no class has a main method"))
                .getName();
    }

    private static boolean isMain(Method method) {
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        return method.getName().equals("main") && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
