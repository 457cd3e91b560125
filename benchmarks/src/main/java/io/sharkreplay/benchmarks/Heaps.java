package io.sharkreplay.benchmarks;

import java.io.IOException;

/** Finds how much memory commands of the launcher need. */
final class Heaps {
    private static final int SMALLEST_MB = 64;
    private static final int LARGEST_MB = 4096;

    private Heaps() {}

    /** The first power of two, in megabytes, in which all the commands succeed. */
    static int smallest(ProcessBuilder... commands) throws IOException, InterruptedException {
        int megabytes = SMALLEST_MB;
        for (ProcessBuilder command : commands) {
            while (!Processes.succeeds(Processes.withJavaOption("-Xmx" + megabytes + "m", command))) {
                megabytes *= 2;
                if (megabytes > LARGEST_MB) {
                    throw new IOException("fails in any heap: " + command.command());
                }
            }
        }
        return megabytes;
    }
}
