# A list of sharks with a flag for the living, and no grid. It stops when the sea is empty.
R, C, M = map(int, input().split())
STEP = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
sharks = []
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sharks.append([True, r - 1, c - 1, z, s % (2 * (R if d < 3 else C) - 2), *STEP[d]])

score = 0
for col in range(C):
    if not any(shark[0] for shark in sharks):
        break
    prey = min((shark for shark in sharks if shark[0] and shark[2] == col), default=None)
    if prey:
        prey[0] = False
        score += prey[3]
    for shark in sharks:
        if shark[0]:
            for axis, length in ((1, R), (2, C)):
                place = shark[axis] + shark[4] * shark[axis + 4]
                while not 0 <= place < length:
                    place = -place if place < 0 else 2 * (length - 1) - place
                    shark[axis + 4] *= -1
                shark[axis] = place
    holder = {}
    for shark in sharks:
        if shark[0]:
            other = holder.setdefault((shark[1], shark[2]), shark)
            if other[3] < shark[3]:
                other[0] = False
                holder[shark[1], shark[2]] = shark
            elif other is not shark:
                shark[0] = False
    # twin: [see(shark[1:4]) for shark in sharks if shark[0]], also(score, sharks)
print(score)
