package io.sharkreplay.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharkreplay.testing.Samples;
import io.sharkreplay.world.Direction;
import io.sharkreplay.world.EventSink;
import io.sharkreplay.world.Heading;
import io.sharkreplay.world.WorldView;
import java.util.ArrayList;
import java.util.List;

/** A run told in short lines such as "2: #1 ate 1 at (0,2)", for tests that read as given, when, then. */
public final class Story implements EventSink {
    private final Simulation run;
    private final List<String> lines = new ArrayList<>();

    private Story(Simulation run) {
        this.run = run;
    }

    public static Story given(String board) {
        return given(Samples.parse(board), Solver.REFERENCE);
    }

    public static Story given(Scenario scenario, String solver) {
        return new Story(Samples.CATALOG.simulate(scenario, solver));
    }

    public Story whenPlayedTo(int turn) {
        boolean more = true;
        while (more && run.world().turn() < turn) {
            more = run.advance(this);
        }
        return this;
    }

    public Story whenPlayed() {
        return whenPlayedTo(Integer.MAX_VALUE);
    }

    /** The lines that hold this word are exactly these. */
    public Story then(String word, String... expected) {
        assertThat(lines.stream().filter(line -> line.contains(word))).containsExactly(expected);
        return this;
    }

    public void thenAnswers(long answer) {
        assertThat(run.outcome().answer()).hasValue(answer);
    }

    public List<String> lines() {
        return lines;
    }

    public WorldView world() {
        return run.world();
    }

    public Outcome outcome() {
        return run.outcome();
    }

    @Override
    public void moved(int shark, int from, int to, Direction facing) {
        tell(shark, "moved " + facing + " " + cell(from) + "->" + cell(to));
    }

    @Override
    public void ate(int shark, int at, int fishSize) {
        tell(shark, "ate " + fishSize + " at " + cell(at));
    }

    @Override
    public void grew(int shark, int size, int eaten) {
        tell(shark, "grew to " + size + (eaten == 0 ? "" : " keeping " + eaten));
    }

    @Override
    public void evicted(int shark, int by, int at) {
        tell(shark, "evicted by #" + by + " at " + cell(at));
    }

    @Override
    public void smellDecayed(int shark, int at) {
        tell(shark, "decayed at " + cell(at));
    }

    @Override
    public void smellLaid(int shark, int at, int turns) {
        tell(shark, "laid " + turns + " at " + cell(at));
    }

    @Override
    public void turned(int shark, Heading facing) {
        tell(shark, "faces " + facing);
    }

    @Override
    public void caught(int shark, int at) {
        tell(shark, "caught at " + cell(at));
    }

    @Override
    public void sharkEaten(int shark, int by, int at) {
        tell(shark, "eaten by #" + by + " at " + cell(at));
    }

    @Override
    public void fishMoved(int fish, int from, int to, Heading facing) {
        tell("fish " + fish + " swam " + facing + " " + cell(from) + "->" + cell(to));
    }

    @Override
    public void fishDisplaced(int fish, int from, int to) {
        tell("fish " + fish + " pushed " + cell(from) + "->" + cell(to));
    }

    @Override
    public void fishEaten(int shark, int fish, int at) {
        tell(shark, "ate fish " + fish + " at " + cell(at));
    }

    @Override
    public void scored(int points) {
        tell("scored " + points);
    }

    private void tell(int shark, String what) {
        tell("#" + shark + " " + what);
    }

    private void tell(String what) {
        lines.add(run.world().turn() + ": " + what);
    }

    private String cell(int cell) {
        return "(" + cell / run.world().size() + "," + cell % run.world().size() + ")";
    }
}
