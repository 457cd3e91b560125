package io.sharkreplay.internal.text;

/** Checks of a number that a user chose. */
public final class InputChecks {
    private InputChecks() {}

    /** The value, if it lies within these bounds. */
    public static int inRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(Messages.get("input.outOfRange", name, value, min, max));
        }
        return value;
    }
}
