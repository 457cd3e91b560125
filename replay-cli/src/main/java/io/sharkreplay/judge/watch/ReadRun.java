package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.exam.ObservedRun;
import io.sharkreplay.internal.text.Messages;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.run.ProgramRun;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.LayerSteps;
import io.sharkreplay.judge.trace.ReferenceRun;
import io.sharkreplay.world.Attribute;
import io.sharkreplay.world.Counter;
import io.sharkreplay.world.Grid;
import io.sharkreplay.world.Pieces;
import io.sharkreplay.world.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A program's steps on one board, with only those layers that can be believed there. */
final class ReadRun {
    private static final int NEVER = Integer.MAX_VALUE;

    /** A loop that goes round more often than this without a step makes no progress. */
    private static final int IDLE_ROUNDS = 3;

    private final Knowledge known;
    private final Subject subject;
    private final WatchedRun run;
    private final ReferenceRun right;
    private final List<Series> layers;
    private final int steps;

    /** The layers that differ with right answers too, and are left out. */
    private final List<Series> suspects;

    private final List<LayerTracks.Witness> witnesses = new ArrayList<>();

    private ReadRun(Knowledge known, WatchedRun run) {
        this.known = known;
        this.run = run;
        subject = known.subject();
        right = run.right();
        List<Series> all =
                known.layers().stream().map(tracks -> tracks.read(run)).toList();
        // If the main layer differs with right answers too, the answer is a weak test, and all layers are judged
        // together.
        boolean isAllSuspect =
                subject.isKeptAsDeclared() && known.layers().get(0).trust() == LayerTracks.Trust.SUSPECT;
        List<Series> trusted = IntStream.range(0, all.size())
                .filter(i -> i < subject.requiredLayers()
                        || (isAllSuspect && all.get(i).track().offset() == 0)
                        || known.layers().get(i).trust() != LayerTracks.Trust.SUSPECT
                        || causesWrongStep(all.get(i), all))
                .mapToObj(all::get)
                .toList();
        steps = subject.stepsPlayed(statesOf(trusted), run);
        layers = believed(trusted.stream().map(series -> series.upTo(steps)).toList());
        suspects = all.stream().filter(series -> !trusted.contains(series)).toList();
        // A layer that was not seen right as the wrong step began may have gone wrong in any phase before.
        IntStream.range(0, all.size())
                .filter(i -> trusted.contains(all.get(i))
                        && right.agreement(all.get(i).states()) >= firstWrong() - 1)
                .forEach(i -> witnesses.addAll(known.layers().get(i).witnesses()));
    }

    /** Whether a layer goes wrong before the main one, and the rules lead from there to the main layer's own wrong state. */
    private boolean causesWrongStep(Series suspect, List<Series> all) {
        int step = all.get(0).firstWrong(right);
        if (step == NEVER || suspect.firstWrong(right) >= step || suspect.size() < step - 1) {
            return false;
        }
        List<LayerState> before =
                List.of(all.get(0).states().get(step - 2), suspect.states().get(step - 2));
        return subject.playOn(right, (step - 1) * right.phases(), before, step * right.phases())
                .equals(Optional.of(all.get(0).states().get(step - 1)));
    }

    static ReadRun of(Knowledge known, WatchedRun run) throws CannotWatchException {
        ReadRun read = new ReadRun(known, run);
        // What looks like a habit is the fault if nothing else differs, and the program's own states give its wrong
        // answer.
        if (read.firstWrong() == NEVER
                && run.hasWrongAnswer()
                && !read.leadsToAnswer()
                && read.layers.get(0).layer() instanceof Grid) {
            ReadRun strict = new ReadRun(known, run.strictly());
            read = strict.firstWrong() != NEVER && strict.leadsToAnswer() && strict.spoilsAnswer(strict.steps)
                    ? strict
                    : read;
        }
        if (known.hasStrayPiece(run, read.firstWrong() - 1)) {
            throw new CannotWatchException("watch.strayPiece");
        }
        if (read.mayBeWrongEarlier() || !read.canBeBelieved()) {
            throw new CannotWatchException("watch.lostTrack");
        }
        Optional<Attribute> unseen = read.unseenAttribute();
        if (unseen.isPresent()) {
            throw new CannotWatchException(
                    "watch.unseenAttribute", read.right.board().schema().title(unseen.get()));
        }
        return read;
    }

    private static List<List<LayerState>> statesOf(List<Series> layers) {
        return layers.stream().map(Series::states).toList();
    }

    /** A detail that differs is kept only if a step goes wrong too, or if it explains the answer. */
    private List<Series> believed(List<Series> all) {
        List<Series> required = all.subList(0, subject.requiredLayers());
        boolean areStepsRight = steps == right.steps()
                && required.stream()
                        .allMatch(series -> series.withoutAttributes().isRight(right));
        List<Series> outline = required.stream().map(Series::withoutAttributes).toList();
        boolean explains = run.hasWrongAnswer()
                && subject.leadsToAnswer(statesOf(all), run)
                && (!subject.leadsToAnswer(statesOf(outline), run)
                        || all.stream().anyMatch(this::isPrinted));
        boolean keepsDetails = !areStepsRight || explains;
        int needed = Math.min(
                steps,
                all.stream().mapToInt(series -> series.firstWrong(right)).min().orElseThrow());
        List<Series> kept = new ArrayList<>();
        for (Series series : all) {
            boolean isKept = keepsDetails || series.isRight(right);
            if (kept.size() < required.size()) {
                kept.add(isKept ? series : series.withoutAttributes());
            } else if (isKept && series.size() >= Math.min(keepsDetails ? needed : steps, right.steps())) {
                kept.add(series);
            }
        }
        return kept;
    }

    private boolean isPrinted(Series series) {
        return series.layer() instanceof Counter
                && series.size() > 0
                && run.firstNumber()
                        .equals(OptionalLong.of(
                                series.states().get(series.size() - 1).get(0)));
    }

    private boolean leadsToAnswer() {
        return subject.leadsToAnswer(statesOf(layers), run);
    }

    private boolean spoilsAnswer(int step) {
        return subject.spoilsAnswer(
                step,
                layers.stream()
                        .filter(series -> series.size() >= step)
                        .map(series -> series.states().get(step - 1))
                        .toList(),
                run);
    }

    /** The first step that both runs have and in which they differ, or {@link #NEVER}. */
    private int firstWrong() {
        return layers.stream()
                .mapToInt(series -> series.firstWrong(right))
                .min()
                .orElseThrow();
    }

    /** Whether a layer that was left out, or the main variable at another site, differs before the first wrong step. */
    private boolean mayBeWrongEarlier() {
        boolean isSuspectEarlier = subject.isKeptAsDeclared()
                && firstWrong() != NEVER
                && suspects.stream()
                        .anyMatch(series -> series.track().offset() == 0
                                && run.agreement(series.track()) > 0
                                && series.firstWrong(right) < firstWrong());
        return isSuspectEarlier
                || known.layers()
                        .get(0)
                        .isSpoiledBefore(firstWrong(), layers.get(0).track(), run);
    }

    private boolean canBeBelieved() {
        Series main = layers.get(0);
        if (firstWrong() == NEVER) {
            // With right steps and the right answer, any other length is a fault of the reading.
            return steps == right.steps()
                    || run.answer().isEmpty()
                    || (run.hasWrongAnswer()
                            && (run.isCutOff(main.track().site()) || (!main.isBroken() && leadsToAnswer())));
        }
        LayerTracks.Trust trust = known.layers().get(0).trust();
        if (run.hasRightAnswer()) {
            return leadsToAnswer()
                    && (trust == LayerTracks.Trust.RELIABLE
                            || (trust == LayerTracks.Trust.DOUBTFUL
                                    && !known.examples().all().stream().allMatch(WatchedRun::hasRightAnswer)));
        }
        boolean isExplained =
                run.answer().isEmpty() || run.isCutOff(main.track().site()) || leadsToAnswer();
        return switch (trust) {
            case RELIABLE -> true;
            case DOUBTFUL -> isExplained;
            case SUSPECT -> isExplained && spoilsAnswer(firstWrong());
        };
    }

    /** An attribute of declared pieces that was not read and has changed before the first wrong step, which may thus be earlier. */
    private Optional<Attribute> unseenAttribute() {
        if (firstWrong() == NEVER
                || right.board().schema().isEmpty()
                || !(subject.layers().get(0) instanceof Pieces whole)) {
            return Optional.empty();
        }
        BiFunction<Integer, Attribute, List<Integer>> values =
                (step, attribute) -> right.afterStep(step, whole).rows().stream()
                        .map(row -> row[LayerState.ATTRIBUTES + whole.indexOf(attribute)])
                        .sorted()
                        .toList();
        return whole.attributes().stream()
                .filter(attribute ->
                        !((Pieces) layers.get(0).layer()).attributes().contains(attribute))
                .filter(attribute -> IntStream.range(1, firstWrong())
                        .anyMatch(step -> !values.apply(step, attribute).equals(values.apply(0, attribute))))
                .findFirst();
    }

    ObservedRun observed() {
        List<String> notes = new ArrayList<>();
        for (Series series : layers) {
            int last = series.size() - 1;
            if (last >= 0
                    && series.layer() instanceof Pieces
                    && last == right.steps() - 1
                    && series.sightings()
                            .get(last)
                            .raw()
                            .narrowedTo(series.withoutAttributes().layer())
                            .cellsUnlike(series.withoutAttributes().states().get(last))
                            .findAny()
                            .isPresent()) {
                notes.add(Messages.get("watch.endLeftOut", right.steps()));
            } else if (!right.board().schema().isEmpty()
                    && series.layer() instanceof Grid
                    && !series.sightings().stream()
                            .map(Series.Sighting::raw)
                            .toList()
                            .equals(series.states())) {
                notes.add(Messages.get("trace.habit"));
            }
        }
        Track main = layers.get(0).track();
        if (main.offset() == 0 && run.hits(main.site()) > 0 && run.agreement(main) == 0 && firstWrong() == 1) {
            notes.add(Messages.get("watch.wrongStart", main.site().line()));
        }
        ObservedRun ends =
                subject.observed(layers.stream().map(Series::layer).toList(), statesOf(layers), right.board());
        Schema schema = right.board().schema();
        return phaseFinder()
                .filter(finder -> !schema.phases().isEmpty())
                .map(finder -> LayerSteps.withPhases(ends, firstWrong(), schema, finder.statesBeforePhases()))
                .orElse(ends)
                .withBase(main.reading().base() == 1 ? 1 : 0)
                .withNotes(notes);
    }

    WatchEvidence evidence() {
        Track main = layers.get(0).track();
        return WatchEvidence.of(
                layers.stream().map(Series::track).toList(),
                known.examples().all().size(),
                known.examples().all().stream()
                        .mapToInt(example -> example.right()
                                .agreement(Series.of(main, example).states()))
                        .sum());
    }

    /** Whether the program was stopped while it played rightly, which shows that it is slow and not that it hangs. */
    boolean wasProgressing() {
        boolean wasStopped =
                run.log().run().end() != ProgramRun.End.EXITED || run.log().end() == ProbeLog.End.STOPPED;
        return wasStopped
                && firstWrong() == NEVER
                && steps <= right.steps()
                && endRule().isEmpty();
    }

    /** The rule that a run without an answer breaks although all of its steps are right. */
    private Optional<String> endRule() {
        if (run.log().run().succeeded() || firstWrong() != NEVER || steps > right.steps()) {
            return Optional.empty();
        }

        boolean hasCrashed = run.log().end() == ProbeLog.End.CRASHED;
        if (steps < right.steps()) {
            Series main = layers.get(0);
            return !hasCrashed && !main.isBroken() && run.raw(main.track()).size() > steps + IDLE_ROUNDS
                    ? Optional.of(BrokenRule.END)
                    : Optional.empty();
        }
        if (known.stepsBegun(run) > steps) {
            return Optional.of(BrokenRule.END);
        }
        return hasCrashed && !right.board().schema().isEmpty() && steps > 0
                ? Optional.of(BrokenRule.ANSWER)
                : Optional.empty();
    }

    /** What else was seen of the first wrong step. */
    FaultDetails details(int side) {
        return phaseFinder().map(finder -> finder.details(side)).orElseGet(() -> FaultDetails.ofEnd(endRule()));
    }

    private Optional<PhaseFinder> phaseFinder() {
        return firstWrong() == NEVER
                ? Optional.empty()
                : Optional.of(new PhaseFinder(known, run, layers, witnesses, firstWrong()));
    }
}
