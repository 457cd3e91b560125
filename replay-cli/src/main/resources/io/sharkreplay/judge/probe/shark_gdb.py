"""Runs the program under gdb, and logs its variables at the sites that are asked for. See Probe for the protocol."""

import functools
import itertools
import json
import os
import signal
import struct
import threading
from typing import Any, Callable, Dict, List, Optional

import gdb

Reader = Callable[[int, Any], object]

DEEPEST = 7
INTEGERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM)
FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}

with open("shark_request.txt", encoding="utf-8") as request:
    SITES, NAMES, LIMITS = (line.split() for line in request.read().split("\n")[:3])
MOST_HITS, OUTER_LENGTH, INNER_LENGTH, MILLIS = map(int, LIMITS)
LOG = open(os.environ["SHARK_LOG"], "w", encoding="ascii", buffering=1)


def is_wanted(name: Optional[str]) -> bool:
    return name is not None and not name.startswith("__") and (not NAMES or name in NAMES)


def memory(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def reader(kind: gdb.Type, length: int, depth: int) -> Reader:
    """A function from an address and the bytes from there on to a tree. Types are looked at once, and values are
    taken from plain bytes, which is many times faster than asking gdb for each."""
    kind = kind.strip_typedefs().unqualified()
    name = kind.tag or ""
    if depth > DEEPEST:
        return lambda address, data: None
    if kind.code in INTEGERS and kind.sizeof in FORMATS:
        unpack = struct.Struct(FORMATS[kind.sizeof]).unpack_from
        return lambda address, data: unpack(data)[0]
    if kind.code == gdb.TYPE_CODE_ARRAY:
        items, count = items_reader(kind.target(), depth), min(kind.range()[1] + 1, length)
        return lambda address, data: items(address, count)
    if kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
        return pointer_reader(kind, length, depth)
    if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
        items, size = items_reader(kind.template_argument(0), depth), kind.template_argument(0).sizeof
        bounds = struct.Struct("PP").unpack_from
        return lambda address, data: items(bounds(data)[0], min((bounds(data)[1] - bounds(data)[0]) // size, length))
    if name.startswith("std::array<"):
        return reader(kind.fields()[0].type, length, depth)
    if name.startswith("std::") and not name.startswith("std::pair<"):
        return lambda address, data: container(gdb.Value(address).cast(kind.pointer()).dereference(), length, depth)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        members = [
            (field.name, field.bitpos // 8, reader(field.type, length, depth + 1))
            for field in kind.fields()
            if hasattr(field, "bitpos") and not field.bitsize and not field.is_base_class and is_wanted(field.name)
        ]
        return lambda address, data: {key: read(address + at, data[at:]) for key, at, read in members}
    return lambda address, data: None


def items_reader(kind: gdb.Type, depth: int) -> Reader:
    size = kind.sizeof
    if kind.strip_typedefs().code in INTEGERS and size in FORMATS:
        return lambda address, count: struct.unpack("%d%s" % (count, FORMATS[size]), memory(address, count * size))
    read = reader(kind, INNER_LENGTH, depth + 1)

    def items(address: int, count: int) -> object:
        data = memoryview(memory(address, count * size))
        return [read(address + at, data[at:]) for at in range(0, len(data), size)]

    return items


def pointer_reader(kind: gdb.Type, length: int, depth: int) -> Reader:
    """A pointer to a number or a row is taken for an array. One to a structure is too, unless it is in a list."""
    target = kind.target().strip_typedefs()
    is_one = kind.code == gdb.TYPE_CODE_REF or (target.code == gdb.TYPE_CODE_STRUCT and depth > 0)
    read = reader(target, length, depth + 3) if is_one else items_reader(target, depth + 1)

    def follow(address: int, data: bytes) -> object:
        to = struct.unpack_from("P", data)[0]
        return attempt(lambda: read(to, memory(to, target.sizeof) if is_one else length))

    return follow


@functools.lru_cache(maxsize=None)
def readers_at(length: int, depth: int) -> Dict[str, Reader]:
    return {}


def tree(value: gdb.Value, length: int = OUTER_LENGTH, depth: int = 0) -> object:
    if not isinstance(value, gdb.Value) or value.address is None:
        return int(value)
    readers, name = readers_at(length, depth), str(value.type)
    if name not in readers:
        readers[name] = reader(value.type, length, depth)
    address = int(value.address)
    if value.type.code == gdb.TYPE_CODE_REF:
        return tree(value.referenced_value(), length, depth)
    is_array = value.type.strip_typedefs().code == gdb.TYPE_CODE_ARRAY
    return readers[name](address, b"" if is_array else memoryview(memory(address, value.type.sizeof)))


def container(value: gdb.Value, length: int, depth: int) -> object:
    """Any other container of the standard library, through its own printer for gdb."""
    printer = gdb.default_visualizer(value)
    if not hasattr(printer, "children"):
        return None
    is_map = hasattr(printer, "display_hint") and printer.display_hint() == "map"
    children = itertools.islice(printer.children(), 2 * OUTER_LENGTH if is_map else length)
    items = [tree(child, INNER_LENGTH, depth + 1) for _, child in children]
    return {"@": list(zip(items[::2], items[1::2]))} if is_map else items


def attempt(action: Callable[..., object], *arguments: object) -> object:
    """A variable that is not yet initialised may hold anything."""
    try:
        return action(*arguments)
    except (gdb.error, RuntimeError, ValueError, OverflowError, TypeError, struct.error):
        return None


def own_variables(block: gdb.Block, source: str) -> List[gdb.Symbol]:
    return [
        symbol
        for symbol in block
        if (symbol.is_variable or symbol.is_argument) and is_wanted(symbol.name) and symbol.symtab.filename == source
    ]


class Site(gdb.Breakpoint):
    def __init__(self, number: int, entry: gdb.LineTableEntry, blocks: List[gdb.Block], source: str) -> None:
        super().__init__("*%d" % entry.pc, internal=True)
        self.record = {"site": number, "line": entry.line, "scope": blocks[-1].function.name}
        self.hits = 0
        self.symbols = [
            symbol
            for block in (reversed(blocks) if SITES else ())
            for symbol in own_variables(block, source)
            if symbol.line <= entry.line
        ]

    def stop(self) -> bool:
        self.hits += 1
        record = dict(self.record)
        if SITES:
            frame = gdb.newest_frame()
            symbols = GLOBALS + self.symbols
            record["variables"] = {it.name: attempt(lambda one: tree(one.value(frame)), it) for it in symbols}
        LOG.write(json.dumps(record) + "\n")
        return self.hits >= MOST_HITS


def blocks_at(pc: int) -> List[gdb.Block]:
    """From the innermost to the function's own."""
    blocks = [gdb.block_for_pc(pc)]
    while blocks[-1].function is None and blocks[-1].superblock is not None:
        blocks.append(blocks[-1].superblock)
    return blocks


def set_sites(symtab: gdb.Symtab) -> List[Site]:
    entries = [next(same) for line, same in itertools.groupby(symtab.linetable(), lambda entry: entry.line) if line]
    chosen = [(n, entry, blocks_at(entry.pc)) for n, entry in enumerate(entries) if not SITES or str(n) in SITES]
    return [Site(n, entry, blocks, symtab.filename) for n, entry, blocks in chosen if blocks[-1].function]


def log_stop(source: str) -> None:
    frame = gdb.newest_frame()
    while frame is not None and (frame.find_sal().symtab is None or frame.find_sal().symtab.filename != source):
        frame = frame.older()
    if frame is not None:
        LOG.write(json.dumps({"stoppedAt": frame.find_sal().line}) + "\n")


def play(sites: List[Site], source: str) -> int:
    """Continues until the program ends or gets a signal, and takes away each site that has had its hits."""
    inferior = gdb.selected_inferior()
    signals: List[gdb.SignalEvent] = []
    gdb.events.stop.connect(lambda event: signals.append(event) if isinstance(event, gdb.SignalEvent) else None)
    timer = threading.Timer(MILLIS / 1000, os.kill, (inferior.pid, signal.SIGINT))
    timer.daemon = True
    timer.start()
    while inferior.pid and not signals:
        gdb.execute("continue")
        for site in sites:
            if site.hits >= MOST_HITS and site.is_valid():
                site.delete()
    timer.cancel()
    if signals:
        log_stop(source)
        return 1
    return int(gdb.convenience_variable("_exitcode") or 0)


for setting in ("confirm", "disable-randomization", "startup-with-shell", "auto-solib-add"):
    attempt(gdb.execute, "set %s off" % setting)
gdb.execute("set breakpoint always-inserted on")
gdb.execute("start")
SYMTAB = gdb.newest_frame().find_sal().symtab
GLOBALS: List[gdb.Symbol] = []
if SITES:
    gdb.execute("sharedlibrary libstdc")  # For its printers.
    for scope in (SYMTAB.global_block(), SYMTAB.static_block()):
        GLOBALS += own_variables(scope, SYMTAB.filename)
gdb.execute("quit %d" % play(set_sites(SYMTAB), SYMTAB.filename))
