"""Correct searches in the styles that people write. Reads maps as JSON, and prints each style's output as JSON."""

import heapq
import itertools
import json
import math
import sys
from collections import deque


def styles(rows, start, goal):
    def free(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != "#"

    def neighbours(cell):
        x, y = cell
        for dx, dy in itertools.product((1, 0, -1), repeat=2):
            if (dx or dy) and free(x + dx, y + dy) and free(x + dx, y) and free(x, y + dy):
                yield (x + dx, y + dy), math.hypot(dx, dy)

    def h(cell):
        dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return dx + dy + (math.sqrt(2) - 2) * min(dx, dy)

    def heap_search(key, skip, line):
        best, closed, heap = {start: 0}, set(), [(key(0, start), 0, start, None)]
        while heap:
            f, g, cell, parent = heapq.heappop(heap)
            if skip == "by-g" and g > best[cell]:
                continue
            yield line(cell, g, best[cell], f, parent)
            if cell == goal:
                return
            if skip == "closed" and cell in closed:
                continue
            closed.add(cell)
            for to, step in neighbours(cell):
                if best[cell] + step < best.get(to, math.inf):
                    best[to] = best[cell] + step
                    heapq.heappush(heap, (key(best[to], to), best[to], to, cell))

    def greedy():
        g, heap = {start: 0}, [(h(start), start)]
        while heap:
            _, cell = heapq.heappop(heap)
            yield f"{cell[0]} {cell[1]} {g[cell]:.2f} {h(cell):.2f}"
            if cell == goal:
                return
            for to, step in neighbours(cell):
                if to not in g:
                    g[to] = g[cell] + step
                    heapq.heappush(heap, (h(to), to))

    def unweighted(take, marks_on_push, tests_on_push):
        seen, todo = {start} if marks_on_push else set(), deque([(start, 0)])
        while todo:
            cell, depth = take(todo)
            if not marks_on_push and cell in seen:
                continue
            seen.add(cell)
            yield f"visit {cell} g={depth}"
            if cell == goal:
                return
            for to, _ in neighbours(cell):
                if to == goal and tests_on_push:
                    return
                if to not in seen:
                    seen.update([to] if marks_on_push else [])
                    todo.append((to, depth + 1))

    def recursive(cell, seen):
        seen.append(cell)
        return cell == goal or any(to not in seen and recursive(to, seen) for to, _ in neighbours(cell))

    def f_of(g, cell):
        return g + h(cell)

    walked = []
    recursive(start, walked)
    return [
        ("astar", "printed at every pop", heap_search(f_of, "closed", lambda c, g, _, f, p: f"{c[0]} {c[1]} {g} {h(c)} {f}")),
        ("astar", "never skips", heap_search(f_of, None, lambda c, _, g, f, p: f"pop {c} g={g:.3f} f={f:.3f} parent={p}")),
        ("astar", "skips by g", heap_search(f_of, "by-g", lambda c, g, *_: f"{c[0]},{c[1]},{g}")),
        ("astar", "bare cells", heap_search(f_of, None, lambda c, *_: f"{c}")),
        ("dijkstra", "with duplicates", heap_search(lambda g, _: g, "closed", lambda c, g, *_: f"x={c[0]} y={c[1]} g={g:.4f}")),
        ("greedy", "keeps the first parent", greedy()),
        ("bfs", "plain", unweighted(deque.popleft, True, False)),
        ("bfs", "marks on pop", unweighted(deque.popleft, False, False)),
        ("bfs", "tests on generation", unweighted(deque.popleft, True, True)),
        ("dfs", "marks on push", unweighted(deque.pop, True, False)),
        ("dfs", "marks on pop", unweighted(deque.pop, False, False)),
        ("dfs", "recursive", map(str, walked)),
    ]


maps = [styles(each["rows"], tuple(each["start"]), tuple(each["goal"])) for each in json.load(sys.stdin)]
json.dump([[(algorithm, name, "\n".join(lines)) for algorithm, name, lines in each] for each in maps], sys.stdout)
