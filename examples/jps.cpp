// Jump Point Search. Reads a typed map on standard input, and prints "x y g h f" for each node that it expands.
// Try it: c++ -std=c++17 jps.cpp -o jps && pathscope test -- ./jps

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;

const std::vector<Cell> STEPS = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
std::vector<std::string> rows;
Cell start, goal;

bool isFree(int x, int y) {
  return y >= 0 && y < int(rows.size()) && x >= 0 && x < int(rows[y].size()) && rows[y][x] != '#';
}

// A diagonal step needs both cells beside it free.
bool canStep(int x, int y, int dx, int dy) {
  return isFree(x + dx, y + dy) && isFree(x + dx, y) && isFree(x, y + dy);
}

double octile(Cell a, Cell b) {
  int dx = std::abs(a.first - b.first);
  int dy = std::abs(a.second - b.second);
  return std::max(dx, dy) + (std::sqrt(2.0) - 1) * std::min(dx, dy);
}

// The sides that open up here, because a wall beside a straight run has just ended.
std::vector<Cell> forcedTurns(int x, int y, int dx, int dy) {
  std::vector<Cell> sides;
  for (auto [sx, sy] : {Cell(dy, dx), Cell(-dy, -dx)})
    if (isFree(x + sx, y + sy) && !isFree(x + sx - dx, y + sy - dy)) sides.push_back({sx, sy});
  return sides;
}

// The first cell in this direction where a shortest path may turn.
std::optional<Cell> jump(int x, int y, int dx, int dy) {
  while (canStep(x, y, dx, dy)) {
    x += dx;
    y += dy;
    bool mayTurn = dx && dy ? jump(x, y, dx, 0) || jump(x, y, 0, dy) : !forcedTurns(x, y, dx, dy).empty();
    if (mayTurn || Cell(x, y) == goal) return Cell(x, y);
  }
  return std::nullopt;
}

std::vector<Cell> successors(Cell cell, Cell from) {
  auto [x, y] = cell;
  int dx = std::clamp(x - from.first, -1, 1);
  int dy = std::clamp(y - from.second, -1, 1);
  std::vector<Cell> directions = {{dx, dy}};
  if (cell == from) {
    directions = STEPS;
  } else if (dx && dy) {
    directions.insert(directions.end(), {{dx, 0}, {0, dy}});
  } else {
    for (auto [sx, sy] : forcedTurns(x, y, dx, dy)) directions.insert(directions.end(), {{sx, sy}, {dx + sx, dy + sy}});
  }
  std::vector<Cell> found;
  for (auto [stepX, stepY] : directions)
    if (auto to = jump(x, y, stepX, stepY)) found.push_back(*to);
  return found;
}

int main() {
  for (std::string row; std::cin >> row; rows.push_back(row)) {
    if (row.find('S') != row.npos) start = Cell(row.find('S'), rows.size());
    if (row.find('G') != row.npos) goal = Cell(row.find('G'), rows.size());
  }
  using Entry = std::pair<double, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::map<Cell, double> g = {{start, 0}};
  std::map<Cell, Cell> parent = {{start, start}};
  std::set<Cell> closed;
  open.push({octile(start, goal), start});
  while (!open.empty()) {
    auto [f, cell] = open.top();
    open.pop();
    if (!closed.insert(cell).second) continue;
    std::cout << cell.first << ' ' << cell.second << ' ' << g[cell] << ' ' << octile(cell, goal) << ' ' << f << '\n';
    if (cell == goal) break;
    for (Cell to : successors(cell, parent[cell])) {
      double cost = g[cell] + octile(cell, to);
      if (closed.count(to) || (g.count(to) && g[to] <= cost)) continue;
      g[to] = cost;
      parent[to] = cell;
      open.push({cost + octile(to, goal), to});
    }
  }
}
