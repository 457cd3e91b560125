"""Runs main.py, and logs its variables at the sites that are asked for. See Probe for the protocol."""

import ast
import collections
import itertools
import json
import os
import sys
import threading
import time
import traceback
import types
from typing import Any, Counter, List, Mapping

SCRIPT = os.path.abspath("main.py")
HOOK = "__shark_site__"
DEEPEST = 7
LONGEST_TEXT = 24

with open("shark_request.txt", encoding="utf-8") as request:
    SITES, NAMES, LIMITS = (line.split() for line in request.read().split("\n")[:3])
MOST_HITS, OUTER_LENGTH, INNER_LENGTH, MILLIS = map(int, LIMITS)
LOG = open(os.environ["SHARK_LOG"], "w", encoding="ascii", buffering=1)
hits: Counter[int] = collections.Counter()


def tree(value: Any, depth: int = 0, length: int = OUTER_LENGTH) -> object:
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 2**31 and value == int(value) else None
    if isinstance(value, str):
        return value if len(value) <= LONGEST_TEXT else None
    if value is None or depth > DEEPEST:
        return None
    if type(value).__module__ == "numpy":
        return tree(value.tolist(), depth, length)
    if isinstance(value, dict):
        entries = itertools.islice(value.items(), OUTER_LENGTH)
        return {"@": [[tree(key, depth + 1), tree(item, depth + 1, INNER_LENGTH)] for key, item in entries]}
    if isinstance(value, (list, tuple, set, frozenset, collections.deque)):
        return [tree(item, depth + 1, INNER_LENGTH) for item in itertools.islice(value, length)]
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ in ("__main__", "queue", "types") and not isinstance(value, types.FunctionType):
        slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
        return fields(slots or getattr(value, "__dict__", {}), depth + 1, length)
    return None


def fields(variables: Mapping[str, object], depth: int = 0, length: int = OUTER_LENGTH) -> object:
    wanted = [name for name in variables if not name.startswith("__") and (not NAMES or name in NAMES)]
    return {name: tree(variables[name], depth, length) for name in wanted}


def hit(site: int, line: int) -> None:
    hits[site] += 1
    if hits[site] <= MOST_HITS:
        frame = sys._getframe(1)
        record = {"site": site, "line": line, "scope": frame.f_code.co_name}
        if SITES:
            record["variables"] = fields({**frame.f_globals, **frame.f_locals})
        LOG.write(json.dumps(record) + "\n")


def mark_sites(module: ast.Module) -> ast.Module:
    """Puts a call of the hook before each statement, and after the last one of each block."""
    numbers = itertools.count()

    def hook(statement: ast.stmt) -> List[ast.stmt]:
        site = next(numbers)
        if SITES and str(site) not in SITES:
            return []
        call = ast.parse("%s(%d, %d)" % (HOOK, site, statement.lineno)).body[0]
        for node in ast.walk(call):
            ast.copy_location(node, statement)
        return [call]

    for node in list(ast.walk(module)):
        for name in ("body", "orelse", "finalbody"):
            block = getattr(node, name, None)
            if block and isinstance(block, list) and not isinstance(node, ast.ClassDef):
                # Nothing may come before an import from __future__.
                start = max((i + 1 for i, item in enumerate(block) if isinstance(item, ast.ImportFrom)), default=0)
                marked = [new for statement in block[start:] for new in hook(statement) + [statement]]
                block[start:] = marked + hook(block[-1])
    return module


def log_stop(frames: traceback.StackSummary) -> None:
    lines = [frame.lineno for frame in frames if frame.filename == SCRIPT]
    if lines:
        LOG.write(json.dumps({"stoppedAt": lines[-1]}) + "\n")


def stop_if_late() -> None:
    time.sleep(MILLIS / 1000)
    for frame in sys._current_frames().values():
        log_stop(traceback.extract_stack(frame, limit=50))
    os._exit(1)


def main() -> None:
    with open(SCRIPT, "rb") as source:
        code = compile(mark_sites(ast.parse(source.read())), SCRIPT, "exec")
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = sys.argv[0] = SCRIPT
    setattr(module, HOOK, hit)
    sys.excepthook = lambda kind, error, frames: log_stop(traceback.extract_tb(frames))
    threading.Thread(target=stop_if_late, daemon=True).start()
    exec(code, module.__dict__)


main()
