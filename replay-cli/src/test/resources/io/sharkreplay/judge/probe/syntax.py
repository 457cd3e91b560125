"""Constructs that a careless probe would break."""
from __future__ import annotations

import sys
import threading
from dataclasses import dataclass

total = 0


@dataclass
class Step:
    size: int = 2

    def __lt__(self, other: Step) -> bool:
        return self.size < other.size


def pairs(n):
    yield from ((i, i) for i in range(n))


def main():
    global total
    loop = []
    loop.append(loop)
    total += int(sys.stdin.readline())  # start

    def add(amount):
        global total
        total += amount

    [add(a) for a, _ in pairs(4)]
    try:
        add(loop[1])
    except IndexError:
        add(min(Step(3), Step()).size)
    while total < 10:
        add(1)
    else:
        print(total)  # end


if __name__ == "__main__":
    threading.Thread(target=main).start()
