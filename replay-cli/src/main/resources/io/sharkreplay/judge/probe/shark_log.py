"""The request and the log, for every probe that is written in Python. Probe.java describes both formats."""

import json
import os
from typing import Dict, List, Mapping, Optional, Sequence

DEEPEST = 7

# The log's marks. A program's own booleans are logged as 0 and 1.
UNKNOWN = True
CUT = False
UNCHANGED = "false"

with open("shark_request.txt", encoding="utf-8") as request:
    SITE_NUMBERS, NAMES, LIMITS, SPAN = (line.split() for line in request.read().split("\n")[:4])
SITES = set(map(int, SITE_NUMBERS))
MOST_HITS, OUTER_LENGTH, INNER_LENGTH, MOST_ITEMS, MILLIS = map(int, LIMITS)

LOG = open(os.environ["SHARK_LOG"], "w", encoding="ascii", buffering=1)
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
last_logged: Dict[str, str] = {}


class Budget:
    """How many more items the variable that is being read may log."""

    items = 0

    @classmethod
    def reset(cls) -> None:
        cls.items = MOST_ITEMS

    @classmethod
    def take(cls, count: int, length: int, grows: bool) -> int:
        """How many of a container's items to log. One that grows holds no spare items, so it is whole if it can be."""
        taken = min(count, OUTER_LENGTH if grows and count <= OUTER_LENGTH else length, cls.items)
        cls.items -= taken
        return taken


def item_length(length: int, count: int) -> int:
    """The items of a container share its length limit."""
    return max(INNER_LENGTH, length // (count + 1))


def marked(items: List[object], count: int) -> List[object]:
    """The logged items of a container that holds `count`."""
    return items if len(items) == count else items + [CUT]


def is_wanted(name: str, length: int = OUTER_LENGTH) -> bool:
    """The requested names select variables and their fields. A record inside a container is logged whole."""
    return not name.startswith("__") and (not NAMES or length < OUTER_LENGTH or name in NAMES)


def record(head: Mapping[str, object], variables: Mapping[str, str]) -> str:
    """A line of the log. `variables` holds the JSON of each."""
    changes = [to_json(it) + ":" + (UNCHANGED if last_logged.get(it) == new else new) for it, new in variables.items()]
    last_logged.update(variables)
    return '%s,"variables":{%s}}\n' % (to_json(head)[:-1], ",".join(changes))


def log_hit(site: int, line: int, scope: str, variables: Mapping[str, str]) -> None:
    LOG.write(record({"site": site, "line": line, "scope": scope}, variables))


class Span:
    """The part of the run that is to be recorded line by line."""

    def __init__(self) -> None:
        self.from_site, self.hits_to_start, self.to_site, self.hits_to_end, self.steps_left, self.deepest = map(
            int, SPAN
        )

    def count(self, site: Optional[int]) -> None:
        self.hits_to_start -= site == self.from_site
        self.hits_to_end -= site == self.to_site

    def has_begun(self) -> bool:
        return self.hits_to_start <= 0

    def shows(self, depth: int) -> bool:
        return depth <= self.deepest or self.hits_to_end == 0

    def log_step(self, line: int, scope: str, by_depth: Sequence[Mapping[str, str]]) -> bool:
        """Returns whether more steps are wanted. The globals have depth 0."""
        head = {"line": line, "depth": len(by_depth) - 1, "scope": scope, "last": int(self.hits_to_end == 0)}
        LOG.write(record(head, {"%d:%s" % (i, name): own[name] for i, own in enumerate(by_depth) for name in own}))
        self.steps_left -= 1
        return self.hits_to_end != 0 and self.steps_left >= 0


def log_end(how: str, line: Optional[int], variables_by_site: Mapping[int, Mapping[str, str]]) -> None:
    # A timeout may have interrupted a hit between `record` and its write.
    last_logged.clear()
    records = [record({"atEnd": site}, variables) for site, variables in variables_by_site.items()]
    LOG.write(to_json({"end": how, "line": line}) + "\n" + "".join(records))
