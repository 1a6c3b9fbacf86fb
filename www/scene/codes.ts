// The number under which each algorithm and each kind of check is stored. A number never changes, and 0 stands for none.

import { refuse } from "../engine/problem.ts";
import type { CheckKind, Method } from "../engine/schema.ts";
import type { Reader } from "./bytes.ts";

export const LAST_ALGORITHM_OF_VERSION_1 = 10;

export const CODES = {
  algorithm: {
    astar: 1,
    jps: 2,
    dijkstra: 3,
    greedy: 4,
    bfs: 5,
    "bellman-ford": 6,
    "jps-block": 7,
    "jps-plus": 8,
    theta: 9,
    waypoints: 10,
    dfs: 11,
    bidirectional: 12,
    "flow-field": 13,
  } satisfies Record<Method, number>,
  checkKind: { auto: 1, path: 2, log: 3 } satisfies Record<CheckKind, number>,
};

export function readName<Name extends string>(input: Reader, codes: Record<Name, number>): Name | undefined {
  const code = input.whole();
  if (code === 0) return undefined;
  return (Object.keys(codes) as Name[]).find((name) => codes[name] === code) ?? refuse({ code: "scene-newer" });
}
