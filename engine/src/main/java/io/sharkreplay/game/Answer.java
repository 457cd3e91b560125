package io.sharkreplay.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;

/**
 * What a judge expects a program to print: one number in most games, and several in some.
 *
 * @param numbers from 1 to {@link #MAX_NUMBERS} numbers, in the order in which they are printed
 */
public record Answer(List<Long> numbers) {
    /** The most numbers in an answer. */
    public static final int MAX_NUMBERS = 100;

    /** Copies the list, and checks its length. */
    public Answer {
        numbers = List.copyOf(numbers);
        if (numbers.isEmpty() || numbers.size() > MAX_NUMBERS) {
            throw new IllegalArgumentException("an answer of " + numbers.size() + " numbers");
        }
    }

    /** The answer with these numbers. */
    public static Answer of(long... numbers) {
        return new Answer(Arrays.stream(numbers).boxed().toList());
    }

    /** The first number, in the form that {@link Outcome#answer()} has. */
    public OptionalLong first() {
        return OptionalLong.of(numbers.get(0));
    }

    /** The numbers after the first. */
    public List<Long> rest() {
        return numbers.subList(1, numbers.size());
    }

    /** A line for each number, without the last newline: the text that a judge expects. */
    public String text() {
        return joined("\n");
    }

    /** The numbers on one line, for use in a sentence. */
    @Override
    public String toString() {
        return joined(" ");
    }

    static Answer of(long first, List<Long> rest) {
        List<Long> numbers = new ArrayList<>(rest);
        numbers.add(0, first);
        return new Answer(numbers);
    }

    private String joined(String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (long number : numbers) {
            text.add(Long.toString(number));
        }
        return text.toString();
    }
}
