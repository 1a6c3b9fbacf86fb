// The searches of npm's `pathfinding`, with their expansions logged.

import PF from "pathfinding";

export const RULES = {
  "no-corner-cutting": "OnlyWhenNoObstacles",
  "one-corner": "IfAtMostOneObstacle",
  always: "Always",
  never: "Never",
};

export function librarySearch({ rows, start, goal }, algorithm, rule, heuristic) {
  const grid = new PF.Grid(rows.map((row) => [...row].map((symbol) => Number(symbol === "#"))));
  const log = [];
  for (const node of grid.nodes.flat()) {
    let closed = false;
    const set = () => {
      closed = true;
      log.push([node.x, node.y, node.g]);
    };
    Object.defineProperty(node, "closed", { get: () => closed, set });
  }
  const Finder = algorithm === "jps" ? PF.JumpPointFinder : PF.AStarFinder;
  const finder = new Finder({ diagonalMovement: PF.DiagonalMovement[RULES[rule]], heuristic: PF.Heuristic[heuristic] });
  return { path: finder.findPath(...start, ...goal, grid), log };
}
