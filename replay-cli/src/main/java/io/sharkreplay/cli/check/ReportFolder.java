package io.sharkreplay.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.sharkreplay.cli.files.OutputFile;
import io.sharkreplay.cli.terminal.Style;
import io.sharkreplay.cli.terminal.UsageException;
import io.sharkreplay.cli.viewer.PageFile;
import io.sharkreplay.judge.CheckReport;
import io.sharkreplay.judge.CheckSetup;
import io.sharkreplay.judge.program.Solution;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** The folder of {@code check --reports}: a page for each solution, and the class's table as its index. */
public final class ReportFolder {
    private static final String INDEX = "index";
    private static final String EXTENSION = ".html";

    /** In letters, of which a Hangul one takes three of the 255 bytes that a file's name may have. */
    private static final int LONGEST_STEM = 50;

    private static final Pattern LINK = Pattern.compile("<a href=\"([\\w%.*-]+\\.html)\"");

    private final Map<Solution, HandOut> handOuts = new LinkedHashMap<>();
    private final OutputFile index;

    /** A solution's name within its class, and the file of its page. */
    record HandOut(String name, OutputFile file) {
        /** The page's address, seen from the index. */
        String link() {
            return URLEncoder.encode(String.valueOf(file.path().getFileName()), UTF_8)
                    .replace("+", "%20");
        }
    }

    /** Refuses now what would otherwise fail, or do harm, after all the work. Only earlier pages are replaced. */
    public ReportFolder(Path folder, List<Solution> solutions) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UsageException("report.notAFolder", folder);
        }
        List<Path> sources =
                solutions.stream().flatMap(solution -> solution.file().stream()).toList();
        index = PageFile.of(folder.resolve(INDEX + EXTENSION), sources, false);
        int shared = sharedFolders(sources);
        // Some file systems do not tell capitals apart.
        Set<String> taken = new HashSet<>(Set.of(INDEX));
        for (Solution solution : solutions) {
            String name = solution.file().map(source -> nameOf(source, shared)).orElse("command");
            String shortened = name.replace('/', '-').replaceFirst("(?s)(.{" + LONGEST_STEM + "}).+", "$1");
            String stem = shortened;
            for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)); copy++) {
                stem = shortened + "-" + copy;
            }
            OutputFile file = PageFile.of(folder.resolve(stem + EXTENSION), sources, false);
            handOuts.putIfAbsent(solution, new HandOut(Style.printable(name), file));
        }
        Files.createDirectories(folder);
    }

    /** Writes all pages, removes those that only the earlier index links to, and gives the index. */
    public Path write(ClassResults results, CheckSetup setup) throws IOException {
        // First, since a new page may be an old one under other capitals.
        removeStalePages();
        for (CheckReport report : results.reports()) {
            HandOut handOut = handOut(report.solution());
            handOut.file().write(new SolutionPage(report.solution(), handOut.name(), setup).render(report));
        }
        for (Map.Entry<Solution, String> unchecked : results.unchecked().entrySet()) {
            HandOut handOut = handOut(unchecked.getKey());
            handOut.file()
                    .write(new SolutionPage(unchecked.getKey(), handOut.name(), setup)
                            .renderUnchecked(unchecked.getValue()));
        }
        index.write(new ClassIndex(results, setup, this::handOut).render());
        return index.path();
    }

    private void removeStalePages() throws IOException {
        String earlier = Files.exists(index.path()) ? Files.readString(index.path()) : "";
        Set<String> current = handOuts.values().stream().map(HandOut::link).collect(Collectors.toSet());
        for (String link :
                LINK.matcher(earlier).results().map(found -> found.group(1)).toList()) {
            Path page = index.path()
                    .resolveSibling(Path.of(URLDecoder.decode(link, UTF_8)).getFileName());
            if (!current.contains(link) && PageFile.isPage(page)) {
                Files.delete(page);
            }
        }
    }

    private HandOut handOut(Solution solution) {
        return Objects.requireNonNull(handOuts.get(solution));
    }

    /** How many folders all these files have in common. What follows them tells one student's Main.java from another's. */
    private static int sharedFolders(List<Path> files) {
        List<Path> paths =
                files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        int shared =
                paths.stream().mapToInt(path -> path.getNameCount() - 1).min().orElse(0);
        for (Path path : paths) {
            while (shared > 0 && !path.subpath(0, shared).equals(paths.get(0).subpath(0, shared))) {
                shared--;
            }
        }
        return shared;
    }

    private static String nameOf(Path file, int sharedFolders) {
        return StreamSupport.stream(file.toAbsolutePath().normalize().spliterator(), false)
                .skip(sharedFolders)
                .map(Path::toString)
                .collect(joining("/"));
    }
}
