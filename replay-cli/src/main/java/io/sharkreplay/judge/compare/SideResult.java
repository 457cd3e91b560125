package io.sharkreplay.judge.compare;

import java.util.Optional;
import java.util.OptionalLong;

/** What one side made of one board. It has no answer if it has a fault, or if a solver says that it would never end. */
public record SideResult(OptionalLong answer, Optional<RunFault> fault) {
    static SideResult of(OptionalLong answer) {
        return new SideResult(answer, Optional.empty());
    }

    static SideResult of(RunFault fault) {
        return new SideResult(OptionalLong.empty(), Optional.of(fault));
    }

    boolean hangs() {
        return fault.filter(RunFault::isHang).isPresent();
    }
}
