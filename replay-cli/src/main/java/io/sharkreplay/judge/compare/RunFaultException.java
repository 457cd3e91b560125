package io.sharkreplay.judge.compare;

/** Carries a solver's fault out of whatever was playing its run. */
final class RunFaultException extends RuntimeException {
    private final RunFault fault;

    RunFaultException(RunFault fault) {
        super(fault.text(), null, false, false);
        this.fault = fault;
    }

    RunFault fault() {
        return fault;
    }
}
