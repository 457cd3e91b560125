package io.sharkreplay.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs and times whole processes, from the top of the checkout. */
final class Processes {
    static final Path WORK = Path.of("benchmarks/target/work");

    private static final Path OUTPUT = WORK.resolve("output.txt");

    private Processes() {}

    static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList())
                .redirectOutput(OUTPUT.toFile())
                .redirectError(Redirect.DISCARD);
    }

    static boolean succeeds(ProcessBuilder command) throws IOException, InterruptedException {
        return command.start().waitFor() == 0;
    }

    static String output(ProcessBuilder command) throws IOException, InterruptedException {
        seconds(command);
        return Files.readString(OUTPUT).strip();
    }

    static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        return seconds(command, 0);
    }

    static double seconds(ProcessBuilder command, int exitCode) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (command.start().waitFor() != exitCode) {
            throw new IOException("failed: " + command.command());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** The median seconds of each command, taken in turns so that all meet the same noise. */
    static double[] medians(int rounds, ProcessBuilder... commands) throws IOException, InterruptedException {
        double[][] times = new double[commands.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < commands.length; i++) {
                times[i][round] = seconds(commands[i]);
            }
        }
        return Arrays.stream(times).mapToDouble(Report::median).toArray();
    }

    /** Compiles a game's textbook solution for boards up to this size. */
    static Path textbook(String game, int size) throws IOException, InterruptedException {
        Path program = WORK.resolve(game + size);
        seconds(command("g++", "-O2", "-DMAX_N=" + size, "benchmarks/baselines/" + game + ".cpp", "-o", program));
        return program;
    }

    /** The seconds of the textbook program, {@code solve} and {@code record} on one board, once their answers agree. */
    static double[] textbookSolveAndRecord(String game, int size, Path board, Path replay)
            throws IOException, InterruptedException {
        ProcessBuilder textbook = command(textbook(game, size)).redirectInput(board.toFile());
        ProcessBuilder solve = command("./shark", "solve", board);
        requireSame(output(solve), output(textbook));
        return medians(5, textbook, solve, command("./shark", "record", board, "-o", replay, "--force"));
    }

    /** Compiles the solution that has the engine's algorithms. */
    static Path tuned(String game) throws IOException, InterruptedException {
        Path program = WORK.resolve(game + "_tuned");
        seconds(command("g++", "-O2", "-std=c++17", "benchmarks/baselines/" + game + "_tuned.cpp", "-o", program));
        return program;
    }

    /** A Java program that does nothing: the least that any command could take. */
    static ProcessBuilder emptyJvm() throws IOException, InterruptedException {
        Path source =
                Files.writeString(WORK.resolve("Empty.java"), "class Empty { public static void main(String[] a) {} }");
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        seconds(command(bin.resolve("javac"), source));
        return command(bin.resolve("java"), "-cp", WORK, "Empty");
    }

    /** Has the launcher pass an option to Java. */
    static ProcessBuilder withJavaOption(String option, ProcessBuilder command) {
        command.environment().put("SHARK_JAVA_OPTS", option);
        return command;
    }

    static void requireSame(Object ours, Object baseline) {
        if (!ours.equals(baseline)) {
            throw new IllegalStateException("the baseline gives " + baseline + ", and the engine " + ours);
        }
    }
}
