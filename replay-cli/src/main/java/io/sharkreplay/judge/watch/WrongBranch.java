package io.sharkreplay.judge.watch;

import io.sharkreplay.exam.BrokenRule;
import io.sharkreplay.game.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where a program's search first leaves the correct tree.
 *
 * @param turn the depth at which it does
 * @param rules those that it may break there
 * @param own the program's line of play up to there
 * @param right the same line by the rules; empty if every board was right, and only the answer is not
 * @param line a sentence that names the line
 */
public record WrongBranch(
        int turn, List<BrokenRule> rules, Supplier<Timeline> own, Optional<Supplier<Timeline>> right, String line) {}
