"""Runs main.py, and logs its variables at the requested sites. Probe.java describes the protocol."""

import array
import ast
import atexit
import collections
import enum
import itertools
import marshal
import os
import sys
import threading
import time
import traceback
import types
from typing import Any, Counter, Dict, Iterable, List, Mapping, Optional, Tuple

import shark_log as log
from shark_log import OUTER_LENGTH, UNKNOWN, Budget

SCRIPT = os.path.abspath("main.py")
HOOK = "__shark_site__"
LONGEST_TEXT = 24
CACHED_VALUES = 1000
LARGEST_CACHED = 1 << 16
SEQUENCES = (list, tuple, set, frozenset, collections.deque, array.array, bytearray, range)

hits: Counter[int] = collections.Counter()

# A frame that is referenced keeps its locals after its function has returned.
last_frames: Dict[int, types.FrameType] = {}
crash_lines: List[Optional[int]] = []
json_by_bytes: Dict[bytes, str] = {}


def tree(value: Any, depth: int = 0, length: int = OUTER_LENGTH) -> object:
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 2**31 and value == int(value) else UNKNOWN
    if isinstance(value, str):
        return value if len(value) <= LONGEST_TEXT else UNKNOWN
    if value is None or isinstance(value, (types.FunctionType, types.ModuleType)):
        return None
    if depth > log.DEEPEST:
        return UNKNOWN
    if isinstance(value, SEQUENCES):
        return items(value, depth, length)
    if isinstance(value, dict):
        return {"@": items(value.items(), depth - 1, OUTER_LENGTH)}
    if isinstance(value, enum.Enum):
        return tree(value.value, depth, length)
    if type(value).__module__ == "numpy":
        return tree(value.tolist(), depth, length)
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ in ("__main__", "queue", "types"):
        slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
        fields = slots or getattr(value, "__dict__", {})
        return {name: tree(fields[name], depth + 1, length) for name in fields if log.is_wanted(name, length)}
    return None if callable(value) else UNKNOWN


def items(container: Any, depth: int, length: int) -> List[object]:
    taken = list(itertools.islice(container, Budget.take(len(container), length, grows=True)))
    if set(map(type, taken)) != {int} or max(taken) >= 2**31 or min(taken) <= -(2**31):
        inner = log.item_length(length, len(taken))
        taken = [tree(item, depth + 1, inner) for item in taken]
    return log.marked(taken, len(container))


def variable(value: Any) -> str:
    """Most containers are the same as at an earlier hit, and marshal tells that much faster than `tree` does."""
    try:
        # Version 2 writes equal values alike.
        key = marshal.dumps(value, 2) if type(value) in (list, dict, set) else b""
    except ValueError:  # It holds an object of a class.
        key = b""
    if not 0 < len(key) <= LARGEST_CACHED:
        return tree_json(value)
    if key not in json_by_bytes:
        if len(json_by_bytes) > CACHED_VALUES:
            json_by_bytes.clear()
        json_by_bytes[key] = tree_json(value)
    return json_by_bytes[key]


def tree_json(value: object) -> str:
    Budget.reset()
    try:
        return log.to_json(tree(value))
    except Exception:  # Reading may run the program's own code, or meet its recursion limit.
        return log.to_json(UNKNOWN)


def read(values: Mapping[str, object]) -> Mapping[str, str]:
    return {name: variable(value) for name, value in values.items() if log.is_wanted(name)}


def variables(frame: types.FrameType) -> Mapping[str, str]:
    return read({**frame.f_globals, **frame.f_locals})


def hit(site: int, line: int) -> None:
    hits[site] += 1
    if log.SITES:
        last_frames[site] = sys._getframe(1)
    if hits[site] <= log.MOST_HITS:
        frame = sys._getframe(1)
        log.log_hit(site, line, frame.f_code.co_name, variables(frame) if log.SITES else {})


class Recorder:
    """Records the span through Python's trace hook, which is on only from the span's start."""

    def __init__(self) -> None:
        self.span = log.Span()
        if self.span.has_begun():
            threading.settrace(self.trace)
            sys.settrace(self.trace)

    def hit(self, site: int, line: int) -> None:
        had_begun = self.span.has_begun()
        self.span.count(site)
        if self.span.has_begun() and (not had_begun or self.span.hits_to_end == 0):
            self.step(own_frames(sys._getframe()))
            for frame in own_frames(sys._getframe()):
                frame.f_trace = self.trace
            sys.settrace(self.trace)

    def trace(self, frame: types.FrameType, event: str, argument: object) -> Any:
        if not is_own(frame):
            return None
        if event in ("line", "return"):
            frames = own_frames(frame)
            self.step(frames[:-1] if event == "return" and len(frames) > 1 else frames)
        return self.trace

    def step(self, frames: List[types.FrameType]) -> None:
        calls, top = [frame for frame in frames if frame.f_code.co_name != "<module>"], frames[-1]
        if self.span.shows(len(calls)):
            by_depth = [read(top.f_globals)] + [read(frame.f_locals) for frame in calls]
            if not self.span.log_step(top.f_lineno, top.f_code.co_name, by_depth):
                os._exit(0)


def is_own(frame: types.FrameType) -> bool:
    """Comprehensions and lambdas count as parts of the line that runs them."""
    name = frame.f_code.co_name
    return frame.f_code.co_filename == SCRIPT and (name == "<module>" or not name.startswith("<"))


def own_frames(innermost: types.FrameType) -> List[types.FrameType]:
    """From the outermost."""
    return [frame for frame, _ in traceback.walk_stack(innermost) if is_own(frame)][::-1]


def mark_sites(module: ast.Module) -> ast.Module:
    """Puts a call of the hook before each statement, and after the last one of each block."""
    numbers = itertools.count()

    def hook(line: int) -> List[ast.stmt]:
        site = next(numbers)
        if log.SITES and site not in log.SITES:
            return []
        return ast.increment_lineno(ast.parse("%s(%d, %d)" % (HOOK, site, line)), line - 1).body

    for node in list(ast.walk(module)):
        for name in ("body", "orelse", "finalbody"):
            block = getattr(node, name, None)
            if block and isinstance(block, list) and not isinstance(node, ast.ClassDef):
                # Nothing may come before an import from __future__.
                start = max(
                    (i + 1 for i, it in enumerate(block) if getattr(it, "module", "") == "__future__"), default=0
                )
                marked = [new for statement in block[start:] for new in hook(statement.lineno) + [statement]]
                block[start:] = marked + hook(getattr(block[-1], "end_lineno", block[-1].lineno))
    return module


def own_line(innermost_first: Iterable[Tuple[types.FrameType, int]]) -> Optional[int]:
    return next((line for frame, line in innermost_first if frame.f_code.co_filename == SCRIPT), None)


def note_crash(frames: Optional[types.TracebackType]) -> None:
    crash_lines.append(own_line(reversed(list(traceback.walk_tb(frames)))))


def log_end(how: str, line: Optional[int]) -> None:
    # Keeps the program's threads still while their state is read.
    sys.setswitchinterval(100)
    by_frame = {frame: variables(frame) for frame in set(last_frames.values())}
    by_site = {site: by_frame[frame] for site, frame in last_frames.items()}
    sys.setswitchinterval(0.005)
    log.log_end(how, line, by_site)


def stop_if_late() -> None:
    while time.process_time() < log.MILLIS / 1000:
        time.sleep(0.05)
    lines = [own_line(traceback.walk_stack(frame)) for frame in sys._current_frames().values()]
    log_end("stopped", next(filter(None, lines), None))
    os._exit(1)


def main() -> None:
    with open(SCRIPT, "rb") as source:
        code = compile(mark_sites(ast.parse(source.read())), SCRIPT, "exec")
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = sys.argv[0] = SCRIPT
    sys.excepthook = lambda kind, error, frames: note_crash(frames)
    threading.excepthook = lambda crash: note_crash(crash.exc_traceback)
    atexit.register(lambda: log_end("crashed", crash_lines[0]) if crash_lines else log_end("exited", None))
    threading.Thread(target=stop_if_late, daemon=True).start()
    setattr(module, HOOK, Recorder().hit if log.SPAN else hit)
    exec(code, module.__dict__)


main()
