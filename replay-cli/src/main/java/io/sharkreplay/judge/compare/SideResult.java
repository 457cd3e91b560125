package io.sharkreplay.judge.compare;

import io.sharkreplay.game.Answer;
import java.util.Optional;

/** What one side made of one board. It has no answer if it has a fault, or if a solver says that it would never end. */
public record SideResult(Optional<Answer> answer, Optional<RunFault> fault) {
    static SideResult of(Optional<Answer> answer) {
        return new SideResult(answer, Optional.empty());
    }

    static SideResult of(RunFault fault) {
        return new SideResult(Optional.empty(), Optional.of(fault));
    }

    boolean hangs() {
        return fault.filter(RunFault::isHang).isPresent();
    }
}
