package io.sharkreplay.game.teen;

import static io.sharkreplay.exam.RandomChoices.between;
import static io.sharkreplay.exam.RandomChoices.shuffled;

import io.sharkreplay.game.Scenario;
import io.sharkreplay.world.Board;
import io.sharkreplay.world.Heading;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A Teen Shark input: by cell, the number of its fish, and its facing from 1 to 8. */
@SuppressWarnings("ArrayRecordComponent") // Drafts are never compared.
record TeenDraft(int[] numbers, int[] facings) {
    static TeenDraft of(Board board) {
        TeenDraft draft = new TeenDraft(new int[TeenShark.FISH], new int[TeenShark.FISH]);
        for (int fish = 1; fish <= TeenShark.FISH; fish++) {
            draft.numbers[board.fishCell(fish)] = fish;
            draft.facings[board.fishCell(fish)] = TeenShark.HEADINGS.indexOf(board.fishHeading(fish)) + 1;
        }
        return draft;
    }

    static TeenDraft random(RandomGenerator random) {
        return new TeenDraft(
                shuffled(random, IntStream.rangeClosed(1, TeenShark.FISH)),
                random.ints(TeenShark.FISH, 1, TeenShark.HEADINGS.size() + 1).toArray());
    }

    /** One whose first fish faces into the board. Any other is over after one meal. */
    static TeenDraft lively(RandomGenerator random) {
        return random(random).withFacing(0, between(random, 5, 7));
    }

    TeenDraft withFacing(int cell, int facing) {
        int[] changed = facings.clone();
        changed[cell] = facing;
        return new TeenDraft(numbers, changed);
    }

    /** The fish of these cells with each other's numbers. */
    TeenDraft withSwapped(int cell, int other) {
        int[] changed = numbers.clone();
        changed[cell] = numbers[other];
        changed[other] = numbers[cell];
        return new TeenDraft(changed, facings);
    }

    Scenario toScenario() {
        int[] cells = new int[TeenShark.FISH];
        Heading[] headings = new Heading[TeenShark.FISH];
        for (int cell = 0; cell < TeenShark.FISH; cell++) {
            cells[numbers[cell] - 1] = cell;
            headings[numbers[cell] - 1] = TeenShark.HEADINGS.get(facings[cell] - 1);
        }
        return new Scenario(
                TeenShark.ID,
                Board.builder(TeenShark.SIZE, 1)
                        .shark(TeenShark.SHARK, 0, Heading.NONE, 0)
                        .numberedFish(cells, headings)
                        .build());
    }
}
