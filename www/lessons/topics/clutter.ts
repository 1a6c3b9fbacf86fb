import { EngineGrid } from "../../engine/grid.ts";
import { EngineSolver } from "../../engine/solver.ts";
import type { Cell, Stats } from "../../engine/types.ts";
import { gridOf } from "../../scene/grids.ts";
import { FLOOR, type Scene, sceneOf, sceneOfGrid, WALL } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { FIGURE, type Lesson } from "../lesson.ts";

export const PERCENTS = [0, 2, 5, 10, 15, 20, 25, 30];
export const USUAL_PERCENT = 2;
const SEEDS = 20;

const WIDTH = 44;
const HEIGHT = 30;

/** One long wall in the way, and single walls scattered everywhere but around the endpoints. */
function cluttered(percent: number, seed: number): Scene {
  const { board } = sceneOfGrid(EngineGrid.generate("scatter", WIDTH, HEIGHT, seed, percent / 100));
  const ends: [Cell, Cell] = [
    [3, 24],
    [40, 24],
  ];
  const values = board.values.map((value, index) => {
    const x = index % WIDTH;
    const y = Math.floor(index / WIDTH);
    if (x === 32 && y >= 8) return WALL;
    return ends.some((end) => Math.hypot(end[0] - x, end[1] - y) < 3) ? FLOOR : value;
  });
  return { ...sceneOf({ ...board, values }, ...ends), panes: [{ algorithm: "astar" }, { algorithm: "jps" }] };
}

/** For each density, the mean of a measure over many maps like the figure's. */
export function sweep(
  algorithm: "astar" | "jps",
  measure: (stats: Stats) => number,
): [percent: number, mean: number][] {
  return PERCENTS.map((percent) => {
    let sum = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { board, start, goal } = cluttered(percent, seed);
      const grid = gridOf(board);
      const solver = new EngineSolver(grid, { algorithm });
      solver.solveMany(Uint32Array.of(...start, ...goal));
      sum += measure(solver.counts());
      solver.free();
      grid.free();
    }
    return [percent, sum / SEEDS];
  });
}

export const lesson: Lesson = {
  title: { en: "JPS’s lead fades with clutter", ko: "장애물이 많으면 줄어드는 JPS의 우위" },
  hasDensitySlider: true,
  scene: (percent = USUAL_PERCENT) => cluttered(percent, 1),
  study: () => {
    const astar = sweep("astar", (stats) => stats.expanded);
    const jps = sweep("jps", (stats) => stats.expanded);
    const [sparse = 0, dense = 0] = [0, -1].map((at) => (astar.at(at)?.[1] ?? 0) / (jps.at(at)?.[1] ?? 1));
    const [wide, narrow] = [sparse, dense].map((lead) => num(Number(lead.toFixed(1))));
    return {
      claims: { "the lead shrinks": dense < sparse / 10, "but JPS still expands fewer nodes": dense > 1 },
      prose: {
        en: {
          body: [
            "Every corner of every obstacle can force a neighbour. The more scattered walls there are, the sooner each scan stops, and the more JPS looks like A* with extra steps. Move the slider.",
            FIGURE,
            `The plots average ${SEEDS} such maps at each density. With only the long wall, A* expands ${wide} times as many nodes as JPS. With ${PERCENTS.at(-1)}% clutter, it is only ${narrow} times. JPS pays best on rooms, corridors and large solid obstacles: long scans and few corners.`,
          ],
          question: "On which map does JPS save the most nodes?",
          answers: ["Large rooms joined by doors", "A forest of single trees", "It saves the same on any map"],
          because:
            "Jump points sit at corners. Rooms have few of them for their area, and a forest has four for each tree.",
        },
        ko: {
          body: [
            "장애물의 모서리는 모두 강제 이웃을 만들 수 있습니다. 흩어진 벽이 많을수록 스캔은 일찍 멈추고, JPS는 손만 더 가는 A*에 가까워집니다. 슬라이더를 움직여 보세요.",
            FIGURE,
            `그래프는 밀도마다 이런 맵 ${SEEDS}개의 평균입니다. 긴 벽만 있을 때 A*는 JPS의 ${wide}배를 확장하지만 장애물 ${PERCENTS.at(-1)}%에서는 ${narrow}배에 그칩니다. JPS는 방, 복도, 큰 덩어리 장애물처럼 스캔이 길고 모서리가 적은 곳에서 가장 빛납니다.`,
          ],
          question: "JPS가 노드를 가장 많이 아끼는 맵은 어느 것일까요?",
          answers: ["문으로 이어진 넓은 방들", "나무가 한 그루씩 흩어진 숲", "어느 맵에서나 똑같다"],
          because: "점프 포인트는 모서리에 생깁니다. 방은 넓이에 비해 모서리가 적고, 숲은 나무마다 네 개씩 있습니다.",
        },
      },
    };
  },
};
