# Dicts only: sharks by number, smells as time stamps that are never erased
import sys

STEP = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def solve():
    tokens = iter(map(int, sys.stdin.read().split()))
    n, m, k = next(tokens), next(tokens), next(tokens)
    where = {}
    for r in range(n):
        for c in range(n):
            v = next(tokens)
            if v:
                where[v] = (r, c)
    sharks = {s: (*where[s], next(tokens)) for s in range(1, m + 1)}
    ranks = {(s, d): [next(tokens) for _ in range(4)] for s in sharks for d in STEP}
    marks = {cell: (s, 0) for s, cell in where.items()}

    def owner(cell, now):
        if cell in marks and now - marks[cell][1] <= k:
            return marks[cell][0]
        return None

    t = 0
    while len(sharks) > 1:
        t += 1
        if t > 1000:
            return -1
        arrivals = {}
        for s in sorted(sharks):
            r, c, d = sharks[s]
            options = [((r + STEP[e][0], c + STEP[e][1]), e) for e in ranks[s, d]]
            options = [(p, e) for p, e in options if 0 <= p[0] < n and 0 <= p[1] < n]
            good = [o for o in options if owner(o[0], t) is None]
            if not good:
                good = [o for o in options if owner(o[0], t) == s]
            cell, d = good[0]
            arrivals.setdefault(cell, (s, d))
        sharks = {s: (*cell, d) for cell, (s, d) in arrivals.items()}
        for cell, (s, _) in arrivals.items():
            marks[cell] = (s, t)
        # twin: [see(s, *sharks[s][:2]) for s in sharks], also(sharks, marks)
    return t


print(solve())
