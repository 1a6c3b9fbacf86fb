# Jump Point Search. Reads a typed map on standard input, and prints "x y g h f" for each node that it expands.
# Try it: pathscope test -- python3 jps.py

import heapq
import math
import sys

rows = sys.stdin.read().split()
cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}
start = next(cell for cell in cells if cells[cell] == "S")
goal = next(cell for cell in cells if cells[cell] == "G")
STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def is_free(x, y):
    return (x, y) in cells


def can_step(x, y, dx, dy):
    """A diagonal step needs both cells beside it free."""
    return is_free(x + dx, y + dy) and is_free(x + dx, y) and is_free(x, y + dy)


def octile(a, b):
    dx = abs(a[0] - b[0])
    dy = abs(a[1] - b[1])
    return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


def forced_turns(x, y, dx, dy):
    """The sides that open up here, because a wall beside a straight run has just ended."""
    sides = [(dy, dx), (-dy, -dx)]
    return [(sx, sy) for sx, sy in sides if is_free(x + sx, y + sy) and not is_free(x + sx - dx, y + sy - dy)]


def jump(x, y, dx, dy):
    """The first cell in this direction where a shortest path may turn."""
    while can_step(x, y, dx, dy):
        x += dx
        y += dy
        may_turn = jump(x, y, dx, 0) or jump(x, y, 0, dy) if dx and dy else forced_turns(x, y, dx, dy)
        if may_turn or (x, y) == goal:
            return x, y
    return None


def successors(cell, came_from):
    x, y = cell
    dx, dy = ((now > before) - (now < before) for now, before in zip(cell, came_from))
    if cell == came_from:
        directions = STEPS
    elif dx and dy:
        directions = [(dx, dy), (dx, 0), (0, dy)]
    else:
        directions = [(dx, dy)]
        for sx, sy in forced_turns(x, y, dx, dy):
            directions += [(sx, sy), (dx + sx, dy + sy)]
    return filter(None, (jump(x, y, *direction) for direction in directions))


g = {start: 0}
parent = {start: start}
closed = set()
heap = [(octile(start, goal), start)]
while heap:
    f, cell = heapq.heappop(heap)
    if cell in closed:
        continue
    closed.add(cell)
    print(*cell, g[cell], octile(cell, goal), f)
    if cell == goal:
        break
    for to in successors(cell, parent[cell]):
        cost = g[cell] + octile(cell, to)
        if to not in closed and cost < g.get(to, math.inf):
            g[to] = cost
            parent[to] = cell
            heapq.heappush(heap, (cost + octile(to, goal), to))
