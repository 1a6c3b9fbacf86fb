// The number under which each named value is stored. A number never changes, and 0 stands for none.

import { refuse } from "../engine/problem.ts";
import type { CheckKind, Method } from "../engine/schema.ts";
import type { Options } from "../engine/types.ts";
import type { Reader } from "./bytes.ts";

type Codes<Name extends string | undefined> = Record<NonNullable<Name>, number>;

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
  } satisfies Codes<Method>,
  diagonal: { "no-corner-cutting": 1, "one-corner": 2, always: 3, never: 4 } satisfies Codes<Options["diagonal"]>,
  heuristic: { octile: 1, manhattan: 2, euclidean: 3, chebyshev: 4, zero: 5, landmarks: 6 } satisfies Codes<
    Options["heuristic"]
  >,
  smoothing: { safe: 1, bresenham: 2, none: 3 } satisfies Codes<Options["smoothing"]>,
  checkKind: { auto: 1, path: 2, log: 3 } satisfies Codes<CheckKind>,
  tieBreak: { newest: 1, oldest: 2, "high-g": 3, "low-g": 4 } satisfies Codes<Options["tieBreak"]>,
  terrainCost: { mean: 1, entered: 2 } satisfies Codes<Options["terrainCost"]>,
};

export function readName<Name extends string>(input: Reader, codes: Record<Name, number>): Name | undefined {
  const code = input.whole();
  if (code === 0) return undefined;
  return (Object.keys(codes) as Name[]).find((name) => codes[name] === code) ?? refuse({ code: "scene-newer" });
}
