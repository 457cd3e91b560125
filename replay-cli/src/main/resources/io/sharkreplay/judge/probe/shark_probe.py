"""Runs main.py, and logs its variables at the requested sites. Probe.java describes the protocol."""

import array
import ast
import atexit
import collections
import enum
import itertools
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
SEQUENCES = (list, tuple, set, frozenset, collections.deque, array.array, bytearray, range)

hits: Counter[int] = collections.Counter()

# A frame that is referenced keeps its locals after its function has returned.
last_frames: Dict[int, types.FrameType] = {}
crash_lines: List[Optional[int]] = []


def tree(value: Any, depth: int = 0, length: int = OUTER_LENGTH) -> object:
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 2**31 and value == int(value) else UNKNOWN
    if isinstance(value, str):
        return value if len(value) <= LONGEST_TEXT else UNKNOWN
    if value is None:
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
    if owner.__module__ in ("__main__", "queue", "types") and not isinstance(value, types.FunctionType):
        slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
        fields = slots or getattr(value, "__dict__", {})
        return {name: tree(fields[name], depth + 1, length) for name in fields if log.is_wanted(name, length)}
    return None if callable(value) or isinstance(value, types.ModuleType) else UNKNOWN


def items(container: Any, depth: int, length: int) -> List[object]:
    taken = list(itertools.islice(container, Budget.take(len(container), length, grows=True)))
    if set(map(type, taken)) != {int} or max(taken) >= 2**31 or min(taken) <= -(2**31):
        inner = log.item_length(length, len(taken))
        taken = [tree(item, depth + 1, inner) for item in taken]
    return log.marked(taken, len(container))


def variable(value: object) -> str:
    Budget.reset()
    try:
        return log.to_json(tree(value))
    except Exception:  # Reading may run the program's own code, or meet its recursion limit.
        return log.to_json(UNKNOWN)


def variables(frame: types.FrameType) -> Mapping[str, str]:
    visible = {**frame.f_globals, **frame.f_locals}
    return {name: variable(value) for name, value in visible.items() if log.is_wanted(name)}


def hit(site: int, line: int) -> None:
    hits[site] += 1
    if log.SITES:
        last_frames[site] = sys._getframe(1)
    if hits[site] <= log.MOST_HITS:
        frame = sys._getframe(1)
        log.log_hit(site, line, frame.f_code.co_name, variables(frame) if log.SITES else {})


def mark_sites(module: ast.Module) -> ast.Module:
    """Puts a call of the hook before each statement, and after the last one of each block."""
    numbers = itertools.count()

    def hook(statement: ast.stmt, line: int) -> List[ast.stmt]:
        site = next(numbers)
        if log.SITES and site not in log.SITES:
            return []
        call = ast.parse("%s(%d, %d)" % (HOOK, site, line)).body[0]
        for node in ast.walk(call):
            ast.copy_location(node, statement)
        return [call]

    for node in list(ast.walk(module)):
        for name in ("body", "orelse", "finalbody"):
            block = getattr(node, name, None)
            if block and isinstance(block, list) and not isinstance(node, ast.ClassDef):
                # Nothing may come before an import from __future__.
                start = max(
                    (i + 1 for i, it in enumerate(block) if getattr(it, "module", "") == "__future__"), default=0
                )
                marked = [new for statement in block[start:] for new in hook(statement, statement.lineno) + [statement]]
                block[start:] = marked + hook(block[-1], getattr(block[-1], "end_lineno", block[-1].lineno))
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
    setattr(module, HOOK, hit)
    sys.excepthook = lambda kind, error, frames: note_crash(frames)
    threading.excepthook = lambda crash: note_crash(crash.exc_traceback)
    atexit.register(lambda: log_end("crashed", crash_lines[0]) if crash_lines else log_end("exited", None))
    threading.Thread(target=stop_if_late, daemon=True).start()
    exec(code, module.__dict__)


main()
