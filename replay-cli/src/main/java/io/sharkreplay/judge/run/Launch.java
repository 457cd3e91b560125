package io.sharkreplay.judge.run;

import java.util.List;
import java.util.Map;

/**
 * How a built program is started.
 *
 * @param command runs one case
 * @param host if not empty, runs many cases in the way that {@link HostRunner} describes
 * @param environment variables to set
 * @param files what has to be in the working folder, by name
 */
public record Launch(
        List<String> command, List<String> host, Map<String, String> environment, Map<String, String> files) {
    public static Launch of(List<String> command) {
        return new Launch(command, List.of(), Map.of(), Map.of());
    }
}
