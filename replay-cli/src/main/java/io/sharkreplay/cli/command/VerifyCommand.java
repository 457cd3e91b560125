package io.sharkreplay.cli.command;

import io.sharkreplay.cli.files.FolderFiles;
import io.sharkreplay.cli.options.CatalogOption;
import io.sharkreplay.cli.report.ErrorMessages;
import io.sharkreplay.cli.report.VerificationReport;
import io.sharkreplay.cli.report.VerificationTotal;
import io.sharkreplay.cli.report.WrongSteps;
import io.sharkreplay.cli.terminal.ExitCode;
import io.sharkreplay.cli.terminal.Progress;
import io.sharkreplay.cli.terminal.Terminal;
import io.sharkreplay.game.Catalog;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Solver;
import io.sharkreplay.replay.Replay;
import io.sharkreplay.replay.StepVerifier;
import io.sharkreplay.replay.Verification;
import io.sharkreplay.replay.Verifier;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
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

    @Option(names = "--each-turn", descriptionKey = "eachTurn")
    boolean eachTurn;

    @Mixin
    CatalogOption catalogOption = new CatalogOption();

    @Override
    int run(Terminal terminal) throws IOException {
        Catalog catalog = catalogOption.load();
        List<Path> files = FolderFiles.expand(paths, FolderFiles.REPLAY);
        boolean many = files.size() > 1 || Files.isDirectory(paths.get(0));
        List<Job> jobs = files.stream().map(file -> new Job(file, catalog)).toList();
        try {
            startWorkers(jobs);
            Progress.Gauge gauge = Progress.ofFraction(() -> jobs.stream()
                    .mapToDouble(job -> job.progress.getAsDouble())
                    .average()
                    .orElse(0));
            int exitCode = ExitCode.FINE;
            VerificationTotal total = new VerificationTotal();
            for (Job job : jobs) {
                Optional<VerificationReport> report = job.await(gauge, terminal);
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
            jobs.forEach(job -> job.report.cancel(false));
        }
    }

    /**
     * Each worker runs every job that no other has begun, and so does the thread that waits for a job. No job is then left to a
     * thread that has died for lack of memory, as it can be in a pool.
     */
    private static void startWorkers(List<Job> jobs) {
        for (int i = 0; jobs.size() > 1 && i < Runtime.getRuntime().availableProcessors(); i++) {
            Thread worker = new Thread(() -> jobs.forEach(job -> job.report.run()), "verify");
            worker.setDaemon(true);
            worker.start();
        }
    }

    private final class Job {
        final Path file;
        final FutureTask<VerificationReport> report;
        volatile DoubleSupplier progress = () -> 0;

        Job(Path file, Catalog catalog) {
            this.file = file;
            report = new FutureTask<>(() -> {
                try (Replay replay = Replay.open(file)) {
                    return verify(replay, catalog);
                } finally {
                    progress = () -> 1;
                }
            });
        }

        /** Empty for a file that cannot be verified, once the user has been told why. */
        Optional<VerificationReport> await(Progress.Gauge gauge, Terminal terminal) throws IOException {
            try {
                return Optional.of(Progress.during(terminal, gauge, this::result));
            } catch (CompletionException e) {
                String cause = ErrorMessages.describe(e.getCause() == null ? e : e.getCause());
                terminal.error(cause.contains(file.toString()) ? cause : file + ": " + cause);
                return Optional.empty();
            }
        }

        private VerificationReport result() throws InterruptedIOException {
            report.run();
            try {
                return report.get();
            } catch (ExecutionException e) {
                throw new CompletionException(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while verifying " + file);
            }
        }

        private VerificationReport verify(Replay replay, Catalog catalog) throws IOException {
            Verifier verifier = new Verifier(replay);
            progress = verifier::progress;
            if (solver == null && !eachTurn) {
                return VerificationReport.of(file, replay, catalog, null, verifier.verify(catalog));
            }
            String name = solver == null ? Solver.REFERENCE : solver;
            Game game = catalog.game(replay.header().scenario().game());
            Solver chosen = catalog.solver(game, name);
            if (!eachTurn) {
                return VerificationReport.of(file, replay, catalog, name, verifier.verify(game, chosen));
            }
            StepVerifier steps = new StepVerifier(replay, game, chosen, 0);
            Verification ofFile = verifier.verifyFile();
            if (!ofFile.passed().contains(Verification.Check.CHECKSUMS)) {
                return VerificationReport.of(file, replay, catalog, name, ofFile);
            }
            double turns = replay.lastTurn() + 1;
            progress = () -> steps.turn() / turns;
            WrongSteps wrong = new WrongSteps(steps);
            return VerificationReport.of(file, replay, catalog, name, wrong.addTo(ofFile, name))
                    .with(wrong);
        }
    }
}
