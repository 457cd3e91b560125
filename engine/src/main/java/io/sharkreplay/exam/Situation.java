package io.sharkreplay.exam;

/** A notable case of the rules, such as a tie. A report counts how many of the tested boards reached it. */
public interface Situation {
    /** Its name in JSON, in upper case. */
    String name();

    /** A short description for the report. */
    String description();
}
