"""Reads C and C++ variables from a process's memory, with the containers of libstdc++ and of libc++.

The debugger supplies only types and bytes. Each type is examined once, and values are unpacked from cached pages, which
is many times faster than asking the debugger for each. The layouts are those of the two libraries' stable ABIs.
"""

import functools
import itertools
import platform
import re
import struct
import sys
from typing import Callable, Dict, Hashable, Iterator, List, NamedTuple, Optional, Tuple

import shark_log as log
from shark_log import INNER_LENGTH, OUTER_LENGTH, UNKNOWN, Budget

PAGE = 4096
WORD = struct.calcsize("P")
LARGEST_COUNT = 1 << 28
LARGEST_COMPARED = 1 << 16
NUMBER_CODES = {"signed": "bhiq", "unsigned": "BHIQ", "float": "  fd"}
STANDARD_TEMPLATE = re.compile(r"std::(__\d+::)?(?:__cxx11::)?(\w+)<")

# Turns the object at an address into a tree, given the length limit and the depth.
Reader = Callable[[int, int, int], object]


class Member(NamedTuple):
    name: str
    offset: int
    type: "Type"
    is_base: bool


class Type:
    """A debugger's type, without typedefs and qualifiers.

    `form` is "signed", "unsigned", "float", "array", "pointer", "reference", "struct" or "".
    """

    def __init__(self, form: str, name: str, size: int) -> None:
        self.form, self.name, self.size = form, name, size
        self.code = dict(zip((1, 2, 4, 8), NUMBER_CODES.get(form, ""))).get(size, "").strip()
        template = STANDARD_TEMPLATE.match(name) if form == "struct" else None
        self.template = template.group(2) if template else ""
        self.is_libcxx = bool(template and template.group(1))

    def target(self) -> "Type":
        """What an array holds, or a pointer points to."""
        raise NotImplementedError

    def members(self) -> List[Member]:
        """Base classes and non-static fields. A bit field has an empty name."""
        raise NotImplementedError

    def argument(self, index: int) -> "Type":
        raise NotImplementedError


CHARACTER = Type("signed", "char", 1)


class Variable(NamedTuple):
    """`line` is that of its declaration."""

    name: str
    type: Type
    address: int
    line: int


def fields(kind: Type, offset: int = 0) -> Iterator[Member]:
    """With inherited ones."""
    for member in kind.members():
        if member.is_base:
            yield from fields(member.type, offset + member.offset)
        elif member.name:
            yield member._replace(offset=offset + member.offset)


def tuple_items(kind: Type, offset: int = 0) -> Iterator[Tuple[int, Member]]:
    """Both libraries keep each item in a class of its own, whose first template argument is the item's index."""
    leaf = re.match(r"std::(?:__\d+::)?(?:_Head_base|__tuple_leaf)<(\d+)", kind.name)
    for member in kind.members():
        if leaf:
            yield int(leaf.group(1)), member._replace(offset=offset + member.offset)
        else:
            yield from tuple_items(member.type, offset + member.offset)


def alignment(kind: Type) -> int:
    if kind.form == "array":
        return alignment(kind.target())
    if kind.form == "struct":
        return max((alignment(member.type) for member in kind.members()), default=1 if kind.size == 1 else WORD)
    return min(kind.size, WORD)


def aligned(offset: int, to: int) -> int:
    return -(-offset // to) * to


@functools.lru_cache(maxsize=None)
def is_plain(kind: Type) -> bool:
    """Whether its own bytes are all of its value."""
    if kind.form == "struct":
        return all(is_plain(member.type) for member in kind.members())
    return is_plain(kind.target()) if kind.form == "array" else bool(kind.code)


class Memory:
    """The memory of a stopped process."""

    def __init__(self, fetch: Callable[[int, int], bytes]) -> None:
        self.fetch = fetch
        self.pages: Dict[int, bytes] = {}
        self.readers: Dict[Type, Reader] = {}
        self.last_read: Dict[Hashable, Tuple[bytes, str]] = {}

    def forget(self) -> None:
        """To be called whenever the process has run."""
        self.pages.clear()

    def read(self, variables: List[Variable]) -> Dict[str, str]:
        return {variable.name: self.json(variable) for variable in variables}

    def json(self, variable: Variable) -> str:
        Budget.reset()
        kind, address = variable.type, variable.address
        try:
            if kind.size > LARGEST_COMPARED or not is_plain(kind):
                return log.to_json(self.reader(kind)(address, OUTER_LENGTH, 0))
            data = self.bytes(address, kind.size)
            if variable not in self.last_read or self.last_read[variable][0] != data:
                self.last_read[variable] = data, log.to_json(self.reader(kind)(address, OUTER_LENGTH, 0))
            return self.last_read[variable][1]
        except Exception:  # An uninitialised variable may hold anything, and each debugger has its own errors.
            return log.to_json(UNKNOWN)

    def bytes(self, address: int, size: int) -> bytes:
        page, start = divmod(address, PAGE)
        if start + size > PAGE:
            return self.fetch(address, size)
        if page not in self.pages:
            self.pages[page] = self.fetch(page * PAGE, PAGE)
        return self.pages[page][start : start + size]

    def words(self, address: int, count: int) -> Tuple[int, ...]:
        return struct.unpack("P" * count, self.bytes(address, count * WORD))

    def numbers(self, kind: Type, address: int, count: int) -> List[object]:
        values = struct.unpack("%d%s" % (count, kind.code), self.bytes(address, count * kind.size)) if count else ()
        return [int(it) if it.is_integer() else UNKNOWN for it in values] if kind.form == "float" else list(values)

    def reader(self, kind: Type) -> Reader:
        if kind not in self.readers:
            self.readers[kind] = self.new_reader(kind)
        return self.readers[kind]

    def new_reader(self, kind: Type) -> Reader:
        if kind.code:
            return lambda address, length, depth: self.numbers(kind, address, 1)[0]
        read = self.container_reader(kind) if kind.template else self.language_reader(kind)
        return lambda address, length, depth: read(address, length, depth) if read and depth <= log.DEEPEST else UNKNOWN

    def language_reader(self, kind: Type) -> Optional[Reader]:
        if kind.form == "array" and kind.size:
            item = kind.target()
            count = kind.size // item.size
            # A square array is a board with room to spare, and needs no more rows than columns.
            most = INNER_LENGTH if item.form == "array" and item.size == count * item.target().size else OUTER_LENGTH
            return lambda address, length, depth: self.array(item, address, count, min(length, most), depth, False)
        if kind.form in ("pointer", "reference"):
            return self.pointer_reader(kind.target(), kind.form == "reference")
        if kind.form == "struct":
            members = [(it.name, it.offset, self.reader(it.type)) for it in fields(kind)]
            return lambda address, length, depth: {
                name: read(address + offset, length, depth + 1)
                for name, offset, read in members
                if log.is_wanted(name, length)
            }
        return None

    def pointer_reader(self, target: Type, is_one: bool) -> Reader:
        """A pointer is taken for an array of unknown length, unless it leads from inside a value to a structure."""

        def follow(address: int, length: int, depth: int) -> object:
            (to,) = self.words(address, 1)
            try:
                if not to:
                    return None
                if is_one or (target.form == "struct" and depth > 0):
                    return self.reader(target)(to, length, depth + (3 if depth else 0))
                return self.array(target, to, LARGEST_COUNT, length, depth + 1, False)
            except Exception:  # See `json`. The rest of the variable is still of use.
                return UNKNOWN

        return follow

    def array(self, item: Type, address: int, count: int, length: int, depth: int, grows: bool = True) -> object:
        if item.code and 0 <= count <= LARGEST_COUNT:
            return log.marked(self.numbers(item, address, Budget.take(count, length, grows)), count)
        return self.items(self.reader(item), itertools.count(address, item.size), count, length, depth, grows)

    def items(self, read: Reader, at: Iterator[int], count: int, length: int, depth: int, grows: bool = True) -> object:
        if not 0 <= count <= LARGEST_COUNT:
            return UNKNOWN
        taken = Budget.take(count, length, grows)
        inner = log.item_length(length, taken)
        return log.marked([read(address, inner, depth + 1) for address in itertools.islice(at, taken)], count)

    def container_reader(self, kind: Type) -> Optional[Reader]:
        name = kind.template
        if name == "pair":
            return self.language_reader(kind)
        if name in ("array", "queue", "stack", "priority_queue"):
            return self.reader(next(fields(kind)).type)
        if name == "tuple":
            parts = [(it.offset, self.reader(it.type)) for _, it in sorted(tuple_items(kind), key=lambda it: it[0])]
            return lambda address, length, depth: [read(address + at, length, depth + 1) for at, read in parts]
        if name in ("unique_ptr", "shared_ptr"):
            return self.pointer_reader(kind.argument(0), True)
        if name == "vector":
            return self.vector_reader(kind, kind.argument(0))
        if name == "basic_string" and "basic_string<char" in kind.name:
            return self.string_reader(kind)
        if name in ("deque", "list"):
            item, walk = kind.argument(0), self.deque if name == "deque" else self.linked_list
            return lambda address, length, depth: self.items(
                self.reader(item), *walk(kind, item, address), length, depth
            )
        if name.endswith(("set", "map")) and name != "bitset":
            return self.keyed_reader(kind, self.hash_table if name.startswith("unordered") else self.search_tree)
        return None

    def vector_reader(self, kind: Type, item: Type) -> Reader:
        def items(address: int, length: int, depth: int) -> object:
            start, end = self.words(address, 2)
            return [] if start == end else self.array(item, start, (end - start) // item.size, length, depth)

        def bits(address: int, length: int, depth: int) -> object:
            start, count = self.words(address, 2)
            if not kind.is_libcxx:
                last_word, last_bit = self.words(address + 2 * WORD, 2)
                count = 8 * (last_word - start) + (last_bit & 0xFF)
            return self.items(
                lambda at, *_: self.bytes(start + at // 8, 1)[0] >> at % 8 & 1, itertools.count(), count, length, depth
            )

        return bits if item.name == "bool" else items

    def string_reader(self, kind: Type) -> Reader:
        """A string is read as an array of characters, since it may be a row of a grid."""

        def characters(address: int, length: int, depth: int) -> object:
            start, count, last = self.words(address, 3)
            if kind.is_libcxx:
                # Short strings lie in the object itself. The flag for a long one is in the first byte, or on Apple's
                # ARM machines in the last.
                data = self.bytes(address, kind.size)
                if sys.platform == "darwin" and platform.machine() == "arm64":
                    start, count = (start, count) if data[-1] & 0x80 else (address, data[-1])
                else:
                    start, count = (last, count) if data[0] & 1 else (address + 1, data[0] >> 1)
            return self.array(CHARACTER, start, count, length, depth)

        return characters

    def keyed_reader(self, kind: Type, walk: Callable[[Type, int, int], Tuple[Iterator[int], int]]) -> Reader:
        key = kind.argument(0)
        if kind.template.endswith("set"):
            align = alignment(key)
            return lambda address, length, depth: self.items(
                self.reader(key), *walk(kind, align, address), length, depth
            )
        value = kind.argument(1)
        align, value_offset = max(alignment(key), alignment(value)), aligned(key.size, alignment(value))

        def entry(address: int, length: int, depth: int) -> object:
            return [self.reader(key)(address, length, depth), self.reader(value)(address + value_offset, length, depth)]

        return lambda address, length, depth: {"@": self.items(entry, *walk(kind, align, address), OUTER_LENGTH, depth)}

    # Each of these gives the addresses of a container's items, and their count.

    def deque(self, kind: Type, item: Type, address: int) -> Tuple[Iterator[int], int]:
        if kind.is_libcxx:
            _, blocks, _, _, first, count = self.words(address, 6)
            block = 4096 // item.size if item.size < 256 else 16
        else:
            start, start_block, _, blocks, end, end_block, _, last_block = self.words(address + 2 * WORD, 8)
            block, first = max(512 // item.size, 1), (start - start_block) // item.size
            count = (last_block - blocks) // WORD * block + (end - end_block) // item.size - first
        places = (divmod(index, block) for index in itertools.count(first))
        return (self.words(blocks + number * WORD, 1)[0] + index * item.size for number, index in places), count

    def linked_list(self, kind: Type, item: Type, address: int) -> Tuple[Iterator[int], int]:
        return self.chain(address, WORD if kind.is_libcxx else 0, 2 * WORD), self.words(address + 2 * WORD, 1)[0]

    def hash_table(self, kind: Type, align: int, address: int) -> Tuple[Iterator[int], int]:
        item_offset = 2 * WORD if kind.is_libcxx else WORD
        return self.chain(address + 2 * WORD, 0, item_offset), self.words(address + 3 * WORD, 1)[0]

    def chain(self, node: int, next_offset: int, item_offset: int) -> Iterator[int]:
        while True:
            (node,) = self.words(node + next_offset, 1)
            yield node + item_offset

    def search_tree(self, kind: Type, align: int, address: int) -> Tuple[Iterator[int], int]:
        if kind.is_libcxx:
            root, count = self.words(address + WORD, 2)
            children_offset, item_offset = 0, aligned(3 * WORD + 1, align)
        else:
            root, _, _, count = self.words(address + kind.size - 4 * WORD, 4)
            children_offset, item_offset = 2 * WORD, 4 * WORD

        def in_order(node: int) -> Iterator[int]:
            if node:
                left, right = self.words(node + children_offset, 2)
                yield from in_order(left)
                yield node + item_offset
                yield from in_order(right)

        return in_order(root), count
