package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.report.VerificationReport;
import io.sharkreplay.cli.report.VerificationTotal;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.Verification;
import io.sharkreplay.replay.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shark verify}: checks replays on all cores, and reports them in the order given. */
final class VerifyCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE|FOLDER", descriptionKey = "replays")
    List<Path> paths;

    @Option(names = "--solver", paramLabel = "NAME", descriptionKey = "otherSolver")
    @Nullable
    String solver;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        List<Path> files = FolderFiles.expand(paths, FolderFiles.REPLAY);
        boolean many = files.size() > 1 || Files.isDirectory(paths.get(0));
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Job> jobs =
                    files.stream().map(file -> new Job(file, catalog, pool)).toList();
            Progress.Gauge gauge = Progress.ofFraction(() -> jobs.stream()
                    .mapToDouble(job -> job.progress.getAsDouble())
                    .average()
                    .orElse(0));
            int exitCode = ExitCode.FINE;
            VerificationTotal total = new VerificationTotal();
            for (Job job : jobs) {
                Optional<VerificationReport> report = await(job, gauge, terminal);
                report.ifPresent(total::add);
                exitCode = Math.max(
                        exitCode,
                        report.isPresent()
                                ? report.get().print(json, many, terminal)
                                : VerificationReport.printUnreadable(job.file, json, terminal));
                terminal.flush();
            }
            if (many && !json) {
                total.print(files.size(), terminal);
            }
            return exitCode;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Empty for a file that cannot be read, once the user has been told why. */
    private static Optional<VerificationReport> await(Job job, Progress.Gauge gauge, Terminal terminal)
            throws IOException {
        try {
            return Optional.of(Progress.during(terminal, gauge, job.report::join));
        } catch (CompletionException e) {
            terminal.error(ErrorMessages.describe(e.getCause() == null ? e : e.getCause()));
            return Optional.empty();
        }
    }

    private final class Job {
        final Path file;
        final CompletableFuture<VerificationReport> report;
        volatile DoubleSupplier progress = () -> 0;

        Job(Path file, Catalog catalog, ExecutorService pool) {
            this.file = file;
            report = CompletableFuture.supplyAsync(() -> verify(catalog), pool);
        }

        private VerificationReport verify(Catalog catalog) {
            try (Replay replay = Replay.open(file)) {
                Verifier verifier = new Verifier(replay);
                progress = verifier::progress;
                Verification result;
                if (solver == null) {
                    result = verifier.verify(catalog);
                } else {
                    Game game = catalog.game(replay.header().scenario().game());
                    result = verifier.verify(game, catalog.solver(game, solver));
                }
                return VerificationReport.of(file, replay, catalog, solver, result);
            } catch (IOException e) {
                throw new CompletionException(e);
            } finally {
                progress = () -> 1;
            }
        }
    }
}
