package io.sharkreplay.internal.exam;

import io.sharkreplay.exam.BoardFamily;
import io.sharkreplay.exam.Examiner;
import io.sharkreplay.game.BoardShape;
import io.sharkreplay.game.Game;
import io.sharkreplay.game.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Examines a game that has no examiner of its own, on whatever boards it generates. */
final class GenericExaminer implements Examiner {
    private final Game game;

    GenericExaminer(Game game) {
        this.game = game;
    }

    @Override
    public String game() {
        return game.id();
    }

    @Override
    public List<BoardFamily> families() {
        return List.of(new BoardFamily("generated", 1, random -> game.generate(random.nextLong(), BoardShape.ANY)));
    }

    @Override
    public Optional<Scenario> anyBoard(int size, RandomGenerator random) {
        try {
            return Optional.of(game.generate(random.nextLong(), BoardShape.ANY.withSize(size)));
        } catch (IllegalArgumentException noBoardOfThisSize) {
            return Optional.empty();
        }
    }
}
