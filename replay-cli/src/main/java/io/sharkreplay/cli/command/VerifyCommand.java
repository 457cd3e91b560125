package io.sharkreplay.cli.command;

import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.report.VerificationReport;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.Verification;
import io.sharkreplay.replay.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    @Parameters(arity = "1..*", paramLabel = "FILE", descriptionKey = "replays")
    List<Path> files;

    @Option(names = "--solver", paramLabel = "NAME", descriptionKey = "otherSolver")
    @Nullable
    String solver;

    @Mixin
    CatalogOption catalogOption;

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Job> jobs =
                    files.stream().map(file -> new Job(file, catalog, pool)).toList();
            Progress.Gauge gauge = Progress.ofFraction(() -> jobs.stream()
                    .mapToDouble(job -> job.progress.getAsDouble())
                    .average()
                    .orElse(0));
            int exitCode = ExitCode.FINE;
            for (Job job : jobs) {
                exitCode = Math.max(exitCode, report(job, gauge, terminal));
                terminal.flush();
            }
            return exitCode;
        } finally {
            pool.shutdownNow();
        }
    }

    private int report(Job job, Progress.Gauge gauge, Terminal terminal) throws IOException {
        try {
            return Progress.during(terminal, gauge, job.report::join).print(json, terminal);
        } catch (CompletionException e) {
            terminal.error(ErrorMessages.describe(e.getCause() == null ? e : e.getCause()));
            return VerificationReport.printUnreadable(job.file, json, terminal);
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
