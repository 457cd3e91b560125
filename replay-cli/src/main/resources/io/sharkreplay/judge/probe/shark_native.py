"""Logs the variables of a C or C++ program, through either debugger. Probe.java describes the protocol."""

import itertools
import os
import signal
import threading
import time
from typing import Callable, Dict, Iterator, List, Mapping, NamedTuple, Optional

import shark_log as log
from shark_memory import Memory, Variable

# Called at a breakpoint. Returns whether the breakpoint is still needed.
Action = Callable[[], bool]


class Place(NamedTuple):
    """An address in the program's own source file. `function` is the address at which its function starts."""

    address: int
    line: int
    function: int
    scope: str


class Frame(NamedTuple):
    place: Place
    variables: Callable[[], List[Variable]]


class Debugger:
    """A debugger whose process is stopped at the start of `main`."""

    pid: int

    def line_table(self) -> List[Place]:
        """In the order of addresses."""
        raise NotImplementedError

    def globals(self) -> List[Variable]:
        raise NotImplementedError

    def locals(self, place: Place) -> List[Variable]:
        """Those of the innermost stack frame, which is at this place, from the outermost block inwards."""
        raise NotImplementedError

    def frames(self) -> Iterator[Frame]:
        """The stack frames in the program's own file, from the innermost."""
        raise NotImplementedError

    def read(self, address: int, size: int) -> bytes:
        raise NotImplementedError

    def break_at(self, address: int, action: Action) -> None:
        raise NotImplementedError

    def break_at_exit(self, action: Action) -> None:
        """Where `main` returns to, and at `exit`: the globals are not yet destroyed there."""
        raise NotImplementedError

    def run(self) -> Optional[int]:
        """Continues to the end, and returns the exit code; or None if the process has stopped with a signal."""
        raise NotImplementedError


class Session:
    """One watched run."""

    # Endless recursion leaves a million frames.
    MOST_FRAMES = 50

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.memory = Memory(debugger.read)
        self.globals = debugger.globals() if log.SITES else []
        self.functions_by_site: Dict[int, int] = {}
        self.returned_locals: Dict[int, Mapping[str, str]] = {}
        self.state_at_exit: Optional[Mapping[int, Mapping[str, str]]] = None
        self.is_late = False

    def read(self, variables: List[Variable]) -> Mapping[str, str]:
        self.memory.forget()
        return {variable.name: self.memory.json(variable) for variable in variables}

    def set_breakpoints(self) -> None:
        firsts = [next(same) for _, same in itertools.groupby(self.debugger.line_table(), lambda it: it[1:3])]
        # At a function's first address, its arguments are not yet in place.
        places = list({it.address: it for it in firsts if it.address != it.function}.values())
        sites = {place: number for number, place in enumerate(places) if not log.SITES or number in log.SITES}
        # A function's last line is its closing brace, where the destructors of its locals are about to run.
        functions = {place.function for place in sites} if log.SITES else set()
        returns = {max((it for it in places if it.function == one), key=lambda it: it.line) for one in functions}
        for place in returns.union(sites):
            self.debugger.break_at(place.address, self.action(place, sites.get(place), place in returns))
        if log.SITES:
            self.debugger.break_at_exit(self.at_exit)

    def action(self, place: Place, site: Optional[int], is_return: bool) -> Action:
        hits = itertools.count(1)

        def at_place() -> bool:
            has_more = next(hits) < log.MOST_HITS
            own = self.read(self.debugger.locals(place)) if log.SITES else {}
            self.returned_locals[place.function] = own if is_return and has_more else {}
            if site is not None:
                self.functions_by_site[site] = place.function
                log.log_hit(site, place.line, place.scope, {**self.read(self.globals), **own})
            return has_more

        return at_place

    def at_exit(self) -> bool:
        if self.state_at_exit is None:
            self.state_at_exit = self.state()
        return False

    def state(self) -> Mapping[int, Mapping[str, str]]:
        """What each site that was hit would see now."""
        if not log.SITES:
            return {}
        own = dict(self.returned_locals)
        frames = list(itertools.islice(self.debugger.frames(), self.MOST_FRAMES))
        for function, frame in {it.place.function: it for it in reversed(frames)}.items():
            own[function] = self.read(frame.variables()) if function in own else {}
        shared = self.read(self.globals)
        return {site: {**shared, **own[function]} for site, function in self.functions_by_site.items()}

    def stop_if_late(self) -> None:
        start, own_start = time.monotonic(), time.process_time()
        while not self.is_late:
            time.sleep(0.05)
            used = cpu_seconds(self.debugger.pid)
            seconds = time.monotonic() - start if used is None else used + time.process_time() - own_start
            self.is_late = seconds >= log.MILLIS / 1000
        os.kill(self.debugger.pid, signal.SIGINT)

    def run(self) -> int:
        """Returns the exit code."""
        self.set_breakpoints()
        threading.Thread(target=self.stop_if_late, daemon=True).start()
        code = self.debugger.run()
        if code is not None:
            # On Windows the signal ends the process at once.
            log.log_end("stopped" if self.is_late else "exited", None, self.state_at_exit or {})
            return code
        line = next((frame.place.line for frame in self.debugger.frames()), None)
        log.log_end("stopped" if self.is_late else "crashed", line, self.state_at_exit or self.state())
        return 1


def cpu_seconds(pid: int) -> Optional[float]:
    """None where there is no /proc."""
    try:
        with open("/proc/%d/stat" % pid, encoding="ascii") as stat:
            user, system = stat.read().rpartition(")")[2].split()[11:13]
    except OSError:
        return None
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
