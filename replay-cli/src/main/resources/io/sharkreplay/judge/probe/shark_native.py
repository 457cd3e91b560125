"""Logs the variables of a C or C++ program, through either debugger. Probe.java describes the protocol."""

import itertools
import os
import signal
import threading
import time
from typing import Callable, Dict, Iterator, List, Mapping, NamedTuple, Optional, Set

import shark_log as log
from shark_memory import Memory, Variable

# Called at a breakpoint. Returns whether the breakpoint is still needed, or raises SystemExit to end the run.
Action = Callable[[], bool]


class Place(NamedTuple):
    """An address in the program's own source file. `function` is the address at which its function starts."""

    address: int
    line: int
    function: int
    scope: str


class Frame(NamedTuple):
    """`level` counts all stack frames from the innermost. In an outer frame, `pc` is where its call returns to."""

    place: Place
    level: int
    pc: int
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
        return self.memory.read(variables)

    def set_breakpoints(self, places: List[Place]) -> None:
        sites = {place: number for number, place in enumerate(places) if not log.SITES or number in log.SITES}
        functions = {place.function for place in sites} if log.SITES else set()
        returns = {place for place in closing_braces(places) if place.function in functions}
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
        firsts = [next(same) for _, same in itertools.groupby(self.debugger.line_table(), lambda it: it[1:3])]
        # At a function's first address, its arguments are not yet in place.
        self.set_breakpoints(list({it.address: it for it in firsts if it.address != it.function}.values()))
        threading.Thread(target=self.stop_if_late, daemon=True).start()
        code = self.debugger.run()
        if code is not None:
            # On Windows the signal ends the process at once.
            log.log_end("stopped" if self.is_late else "exited", None, self.state_at_exit or {})
            return code
        line = next((frame.place.line for frame in self.debugger.frames()), None)
        log.log_end("stopped" if self.is_late else "crashed", line, self.state_at_exit or self.state())
        return 1


class Recorder(Session):
    """Records the span, with a breakpoint on every line and after every call from the span's start on."""

    def set_breakpoints(self, places: List[Place]) -> None:
        self.span = log.Span()
        self.places = places
        self.braces = {(place.function, place.line) for place in closing_braces(places)}
        self.sites = {place.address: number for number, place in enumerate(places) if number in log.SITES}
        self.addresses: Set[int] = set()
        self.closed_depth = 0
        self.last_shown: Set[Variable] = set()
        for address in self.sites:
            self.break_at(address)
        if self.span.has_begun():
            self.begin()
            # No breakpoint is hit at the address at which the process stands.
            self.at_line(next(self.debugger.frames()).pc)

    def begin(self) -> None:
        for place in self.places:
            self.break_at(place.address)
        self.places = []

    def break_at(self, address: int) -> None:
        if address not in self.addresses:
            self.addresses.add(address)
            self.debugger.break_at(address, lambda: self.at_line(address))

    def at_line(self, address: int) -> bool:
        self.span.count(self.sites.get(address))
        if self.span.has_begun():
            self.begin()
            frames = list(itertools.islice(self.debugger.frames(), self.MOST_FRAMES))
            # A library's callback is stepped over, so that what the library writes counts for the line that called it.
            is_callback = not frames or frames[-1].level >= len(frames)
            # Past a closing brace, the function's locals are being destroyed.
            is_hidden = is_callback or len(frames) == self.closed_depth
            if self.span.hits_to_end == 0 or (self.span.shows(len(frames)) and not is_hidden):
                self.step(frames)
        return True

    def initialised(self, frame: Frame) -> List[Variable]:
        """A local holds garbage until the line of its declaration has run. A loop comes back to that line."""
        is_first = not self.last_shown
        return [it for it in frame.variables() if it.line != frame.place.line or it in self.last_shown or is_first]

    def step(self, frames: List[Frame]) -> None:
        for caller in frames[1:]:
            self.break_at(caller.pc)
        place = frames[0].place
        self.closed_depth = len(frames) if (place.function, place.line) in self.braces else 0
        self.memory.forget()
        scopes = [self.globals] + [self.initialised(frame) for frame in reversed(frames)]
        self.last_shown = {variable for scope in scopes for variable in scope}
        if not self.span.log_step(place.line, place.scope, [self.memory.read(scope) for scope in scopes]):
            raise SystemExit


def watch(debugger: Debugger) -> int:
    """Runs the program to its end, and returns the exit code."""
    try:
        return (Recorder if log.SPAN else Session)(debugger).run()
    except SystemExit:
        return 0


def closing_braces(places: List[Place]) -> List[Place]:
    """The first place on the last line of each function, where the destructors of its locals are about to run."""
    return list({it.function: it for it in sorted(places, key=lambda it: (it.line, -it.address))}.values())


def cpu_seconds(pid: int) -> Optional[float]:
    """None where there is no /proc."""
    try:
        with open("/proc/%d/stat" % pid, encoding="ascii") as stat:
            user, system = stat.read().rpartition(")")[2].split()[11:13]
    except OSError:
        return None
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
