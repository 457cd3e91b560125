package io.sharkreplay.exam;

/** Something that can happen in a run, and that a solution may never have been tried on. */
public interface Situation {
    /** Its name in JSON, in upper case. */
    String name();

    /** A few words for people. */
    String description();
}
