package io.sharkreplay.judge;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.judge.probe.CannotWatchException;
import io.sharkreplay.judge.probe.Recording;
import io.sharkreplay.judge.watch.Focus;
import io.sharkreplay.judge.watch.ProgramObserver;
import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program's wrong turn, line by line.
 *
 * @param recording absent if the program could not be recorded
 * @param obstacle why not, for people; otherwise empty
 */
public record RecordedTurn(Focus focus, Optional<Recording> recording, String obstacle) {
    static RecordedTurn of(Focus focus, Scenario board, ProgramObserver observer) throws IOException {
        try {
            return new RecordedTurn(focus, Optional.of(observer.record(focus.span(), board)), "");
        } catch (CannotWatchException e) {
            return new RecordedTurn(focus, Optional.empty(), String.valueOf(e.getMessage()));
        }
    }

    /**
     * Of the last writes of all wrong values, the earliest: the later ones may only follow from it. A line that creates a whole
     * variable comes last, since a value that is missing from it was more likely written to another place.
     */
    public Optional<Recording.Written> lastWrite() {
        return writes(Recording.Written.class)
                .min(Comparator.comparing(this::setsWholeVariable).thenComparingInt(Recording.Written::step));
    }

    private boolean setsWholeVariable(Recording.Written write) {
        return recording.orElseThrow().steps().get(write.step()).changes().stream()
                .anyMatch(change -> change.path().isEmpty()
                        && change.value() != null
                        && write.expression().startsWith(change.variable().name() + "["));
    }

    /** A wrong value that no line of the turn changed. */
    public Optional<Recording.Unchanged> unchanged() {
        return writes(Recording.Unchanged.class).findFirst();
    }

    private <W extends Recording.Write> Stream<W> writes(Class<W> kind) {
        return recording.stream()
                .flatMap(steps -> focus.wrong().stream().map(place -> steps.lastWrite(place.parts())))
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
