package io.sharkreplay.judge.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the processes that a program left behind when it ended. They are no longer its descendants, but they still work
 * in its scratch folder, which Linux shows in {@code /proc}. On other systems this finds none.
 */
final class OrphanProcesses {
    private static final Path PROCESSES = Path.of("/proc");

    /** An orphan may start another while it is being ended. */
    private static final int MOST_SWEEPS = 20;

    private final Path folder;
    private Set<String> seen = listProcesses();

    OrphanProcesses(Path folder) {
        this.folder = folder;
    }

    /** Looks only at processes that are new since the last call, so it is cheap enough to follow every case. */
    void endAllBut(Set<Long> spared) {
        boolean found = true;
        for (int sweep = 0; found && sweep < MOST_SWEEPS; sweep++) {
            found = false;
            Set<String> now = listProcesses();
            for (String id : now) {
                if (!seen.contains(id) && worksInFolder(id) && !spared.contains(Long.valueOf(id))) {
                    ProcessHandle.of(Long.parseLong(id)).ifPresent(ProcessHandle::destroyForcibly);
                    found = true;
                }
            }
            seen = now;
        }
    }

    private boolean worksInFolder(String id) {
        try {
            return Character.isDigit(id.charAt(0))
                    && Files.readSymbolicLink(PROCESSES.resolve(id).resolve("cwd"))
                            .startsWith(folder);
        } catch (IOException goneOrAnotherUsers) {
            return false;
        }
    }

    private static Set<String> listProcesses() {
        String[] names = PROCESSES.toFile().list();
        return names == null ? Set.of() : new HashSet<>(Arrays.asList(names));
    }
}
