package io.sharkreplay.judge.watch;

import io.sharkreplay.game.Answer;
import io.sharkreplay.judge.probe.ProbeLog;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.probe.Value;
import io.sharkreplay.judge.reading.Overrun;
import io.sharkreplay.judge.reading.Sample;
import io.sharkreplay.judge.trace.LayerState;
import io.sharkreplay.judge.trace.ReferenceRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a program's variables held on one board, beside what a correct run does there. Thread-safe. */
final class WatchedRun {
    private final ReferenceRun right;
    private final ProbeLog log;
    private final List<ProbeLog.Hit> ownHits;
    private final int mostHits;
    private final Optional<Answer> answer;
    private final Subject.Habits habits;
    private final Map<Track, List<LayerState>> read = new ConcurrentHashMap<>();

    /** A run whose log has no more than {@code mostHits} hits of any site. */
    WatchedRun(Subject subject, ReferenceRun right, ProbeLog log, List<SiteUnion> unions, int mostHits) {
        this.right = right;
        this.log = SiteUnion.united(log, unions);
        ownHits = log.inOrder();
        this.mostHits = mostHits;
        answer = log.run()
                .answer(right.answer().map(whole -> whole.numbers().size()).orElse(1));
        habits = subject.habits(right, answer.isPresent() && answer.equals(right.answer()));
    }

    private WatchedRun(WatchedRun run) {
        right = run.right;
        log = run.log;
        ownHits = run.ownHits;
        mostHits = run.mostHits;
        answer = run.answer;
        habits = Subject.Habits.NONE;
    }

    /** This run, in which no difference is taken for a harmless habit. */
    WatchedRun strictly() {
        return new WatchedRun(this);
    }

    ReferenceRun right() {
        return right;
    }

    ProbeLog log() {
        return log;
    }

    /** The program's own site and hit at a place in the order of execution, also where sites were united. */
    Recording.Moment momentAt(int position) {
        ProbeLog.Site site = ownHits.get(position).site();
        return new Recording.Moment(site, (int) ownHits.stream()
                .limit(position + 1L)
                .filter(hit -> hit.site().equals(site))
                .count());
    }

    Subject.Habits habits() {
        return habits;
    }

    Optional<Answer> answer() {
        return answer;
    }

    OptionalLong firstNumber() {
        return answer.map(Answer::first).orElse(OptionalLong.empty());
    }

    boolean hasRightAnswer() {
        return answer.isPresent() && answer.equals(right.answer());
    }

    boolean hasWrongAnswer() {
        return answer.isPresent() && !hasRightAnswer();
    }

    int hits(ProbeLog.Site site) {
        return log.at(site).size();
    }

    Sample sample(ProbeLog.Site site, int hit, LayerState expected) {
        return new Sample(log.at(site).get(hit), right.board(), expected);
    }

    /** Whether the site may have had hits that were not logged. */
    boolean isCutOff(ProbeLog.Site site) {
        return hits(site) >= mostHits;
    }

    /** A state for each hit, as the program holds it, up to the first that cannot be read. */
    List<LayerState> raw(Track track) {
        return read.computeIfAbsent(track.at(0), any -> {
            List<LayerState> states = new ArrayList<>();
            for (Value scope : log.at(track.site())) {
                Optional<LayerState> state = track.reading().read(scope, right.board());
                if (state.isEmpty()) {
                    break;
                }
                states.add(
                        track.reading().isIncrement() && !states.isEmpty()
                                ? new LayerState(
                                        track.layer(),
                                        states.get(states.size() - 1).get(0)
                                                + state.get().get(0))
                                : state.get());
            }
            return states;
        });
    }

    /** The same without harmless habits. */
    List<LayerState> states(Track track) {
        return habits.removedFrom(raw(track), track.offset());
    }

    /** The state as the run ends. */
    Optional<LayerState> atEnd(Track track) {
        return track.reading().isIncrement()
                ? Optional.empty()
                : log.atEnd(track.site()).flatMap(scope -> track.reading().read(scope, right.board()));
    }

    /** How many hits show a moment of the correct run. */
    int hitsWithin(Track track) {
        return Math.min(hits(track.site()), Math.floorDiv(right.lastMoment() - track.offset(), right.phases()) + 1);
    }

    /** How pieces lie off the board in those hits of the first steps that seem right. */
    Stream<Overrun> overruns(Track track, int steps) {
        return IntStream.range(0, agreement(track))
                .filter(hit -> track.moment(hit, right) <= (long) steps * right.phases())
                .boxed()
                .flatMap(hit -> overrunsAt(track, hit));
    }

    Stream<Overrun> overrunsAt(Track track, int hit) {
        return track.reading().overruns(log.at(track.site()).get(hit), right.board());
    }

    /** How many hits, from the first on, show what the correct run has. */
    int agreement(Track track) {
        List<LayerState> states = states(track);
        int most = Math.min(states.size(), hitsWithin(track));
        int hit = 0;
        while (hit < most && states.get(hit).equals(right.at(track.moment(hit, right), track.layer()))) {
            hit++;
        }
        return hit;
    }
}
