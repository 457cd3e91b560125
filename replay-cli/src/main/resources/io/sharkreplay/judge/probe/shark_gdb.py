"""gdb as the debugger of shark_native."""

import contextlib
import functools
import sys
from typing import Callable, Dict, Iterator, List, Optional, Tuple

import gdb

sys.path.insert(0, ".")
sys.dont_write_bytecode = True

import shark_log as log  # noqa: E402
from shark_memory import Member, Type, Variable  # noqa: E402
from shark_native import Action, Debugger, Frame, Place, watch  # noqa: E402

FORMS = {
    gdb.TYPE_CODE_INT: "signed",
    gdb.TYPE_CODE_BOOL: "signed",
    gdb.TYPE_CODE_CHAR: "signed",
    gdb.TYPE_CODE_ENUM: "signed",
    gdb.TYPE_CODE_FLT: "float",
    gdb.TYPE_CODE_ARRAY: "array",
    gdb.TYPE_CODE_PTR: "pointer",
    gdb.TYPE_CODE_REF: "reference",
    gdb.TYPE_CODE_RVALUE_REF: "reference",
    gdb.TYPE_CODE_STRUCT: "struct",
}
SETTINGS = (
    "confirm off",
    "disable-randomization off",
    "startup-with-shell off",
    "displaced-stepping off",
    "breakpoint always-inserted on",
    "breakpoint pending off",
    "backtrace past-main on",
    # Loading the libraries' debug information and scripts would take longer than the run, and might use the network.
    "auto-solib-add off",
    "auto-load python-scripts off",
    "debug-file-directory",
    "debuginfod enabled off",
)
types: Dict[Tuple[str, int], Type] = {}


class GdbType(Type):
    def __init__(self, kind: gdb.Type) -> None:
        form, name = FORMS.get(kind.code, ""), kind.name or ""
        super().__init__("unsigned" if form == "signed" and "unsigned" in name else form, name, kind.sizeof)
        self.kind = kind

    def target(self) -> Type:
        return type_of(self.kind.target())

    def members(self) -> List[Member]:
        return [
            Member("" if it.bitsize else it.name or "", it.bitpos // 8, type_of(it.type), it.is_base_class)
            for it in self.kind.fields()
            if getattr(it, "bitpos", None) is not None
        ]

    def argument(self, index: int) -> Type:
        return type_of(self.kind.template_argument(index))


def type_of(declared: gdb.Type) -> Type:
    kind = declared.strip_typedefs().unqualified()
    key = kind.name or str(kind), kind.sizeof
    # Structures without a tag all print alike.
    if "{...}" in key[0]:
        key = str(declared) if "{...}" not in str(declared) else str(len(types)), kind.sizeof
    if key not in types:
        types[key] = GdbType(kind)
    return types[key]


class Breakpoint(gdb.Breakpoint):
    def __init__(self, address: int, action: Action, chores: List[Callable[[], object]]) -> None:
        super().__init__("*%d" % address, internal=True)
        self.action, self.chores = action, chores

    def stop(self) -> bool:
        """Stops gdb if there are chores: only then may breakpoints be added or deleted."""
        try:
            if not self.action():
                self.chores.append(self.delete)
        except SystemExit:
            self.chores.append(sys.exit)
        return bool(self.chores)


class Gdb(Debugger):
    def __init__(self) -> None:
        for setting in SETTINGS:
            # Each version and platform lacks some.
            with contextlib.suppress(gdb.error):
                gdb.execute("set " + setting)
        gdb.execute("start")
        self.pid = gdb.selected_inferior().pid
        self.file = gdb.newest_frame().find_sal().symtab
        self.chores: List[Callable[[], object]] = []

    def line_table(self) -> List[Place]:
        places = (place_at(entry.pc, entry.line) for entry in self.file.linetable() if entry.line)
        return sorted(filter(None, places), key=lambda place: place.address)

    def globals(self) -> List[Variable]:
        blocks = self.file.global_block(), self.file.static_block()
        return variables([symbol for block in blocks for symbol in own_symbols(block, self.file.filename)])

    def locals(self, place: Place) -> List[Variable]:
        return self.locals_of(gdb.newest_frame(), place)

    def locals_of(self, frame: gdb.Frame, place: Place) -> List[Variable]:
        return variables(symbols_at(place, self.file.filename), frame)

    def frames(self) -> Iterator[Frame]:
        frame, level = gdb.newest_frame(), 0
        while frame is not None:
            place = own_place(frame.pc() - (level > 0), self.file.filename)
            if place:
                yield Frame(place, level, frame.pc(), functools.partial(self.locals_of, frame, place))
                if place.scope == "main":
                    return
            frame, level = frame.older(), level + 1

    def read(self, address: int, size: int) -> bytes:
        return bytes(gdb.selected_inferior().read_memory(address, size))

    def break_at(self, address: int, action: Action) -> None:
        self.chores.append(lambda: Breakpoint(address, action, self.chores))

    def break_at_exit(self, action: Action) -> None:
        self.break_at(gdb.newest_frame().older().pc(), action)
        # Without the libraries' symbols, gdb knows `exit` only if the program calls it.
        for name in ("exit", "'exit@plt'"):
            with contextlib.suppress(gdb.error):
                self.break_at(int(gdb.parse_and_eval("(unsigned long long) &" + name)), action)

    def run(self) -> Optional[int]:
        signals: List[gdb.SignalEvent] = []
        gdb.events.stop.connect(lambda event: signals.append(event) if isinstance(event, gdb.SignalEvent) else None)
        while gdb.selected_inferior().pid and not signals:
            while self.chores:
                self.chores.pop()()
            gdb.execute("continue")
        if signals:
            # The stack of a crash inside a library can be unwound only with that library's tables.
            gdb.execute("sharedlibrary")
            return None
        return int(gdb.convenience_variable("_exitcode") or 0)


def blocks_at(address: int) -> List[gdb.Block]:
    """From the innermost to the function's own."""
    blocks = [gdb.block_for_pc(address)]
    while blocks[-1].function is None and blocks[-1].superblock is not None:
        blocks.append(blocks[-1].superblock)
    return blocks


def name_of(symbol: gdb.Symbol) -> str:
    """Without a function's parameters, or a tag such as [abi:cxx11]."""
    return str(symbol.name).split("(")[0].split("[")[0]


def place_at(address: int, line: int) -> Optional[Place]:
    body = blocks_at(address)[-1] if gdb.block_for_pc(address) else None
    return Place(address, line, body.start, name_of(body.function)) if body and body.function else None


@functools.lru_cache(maxsize=None)
def own_place(address: int, file: str) -> Optional[Place]:
    source = gdb.find_pc_line(address)
    return place_at(address, source.line) if source.symtab and source.symtab.filename == file else None


def own_symbols(block: gdb.Block, file: str) -> List[gdb.Symbol]:
    return [
        symbol
        for symbol in block
        if (symbol.is_variable or symbol.is_argument)
        and log.is_wanted(name_of(symbol))
        and symbol.symtab.filename == file
    ]


@functools.lru_cache(maxsize=None)
def symbols_at(place: Place, file: str) -> List[gdb.Symbol]:
    blocks = reversed(blocks_at(place.address))
    return [symbol for block in blocks for symbol in own_symbols(block, file) if symbol.line <= place.line]


def variables(symbols: List[gdb.Symbol], *frame: gdb.Frame) -> List[Variable]:
    found = []
    for symbol in symbols:
        with contextlib.suppress(gdb.error, TypeError):
            value = symbol.value(*frame)
            if value.type.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
                value = value.referenced_value()
            elif symbol.name == "this":
                value = value.dereference()
            found.append(Variable(name_of(symbol), type_of(value.type), int(value.address), symbol.line))
    return found


gdb.execute("quit %d" % watch(Gdb()))
