package io.sharkreplay.cli.viewer;

/**
 * What stands above a run's board.
 *
 * @param title whose run it is
 * @param origin in smaller type, where it came from
 * @param answer in words
 */
public record RunLabel(String title, String origin, String answer) {}
