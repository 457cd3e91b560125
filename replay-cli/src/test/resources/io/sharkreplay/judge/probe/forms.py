# Holds a value of each form, plays three turns, and ends as its input says: 0 returns, 1 exits, 2 crashes, 3 hangs.
import sys


class Ball:
    def __init__(self, at, mass):
        self.at, self.mass = at, mass


wide = list(range(500))
crowd = [[list(range(12))]]
cells = {(1, 2), (3, 4)}
masses = {(1, 2): 5}
balls = [Ball((1, 2), 7)]
flags = [False, True]
letters = [".", "C"]
total = 0


def main():
    global total
    ending = int(input())
    own = 0
    for _ in range(3):
        for i in range(2):  # first loop
            total += 1 + i
        for i in range(2):  # second loop
            own += 10 + i
    total = own = 99
    if ending == 1:
        sys.exit(0)
    if ending == 2:
        own = wide[500]  # crash
    while ending == 3: pass  # noqa: E701 hang


main()
