import type { Cell } from "../../engine/types.ts";
import { NO_NETWORK } from "../../scene/scene.ts";
import { num, percentOver } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ........#.........#.......
  .S......#.........#.......
  ........#.................
  ........#.........#.......
  ..................#.......
  ........#.........#.......
  ........#.........####.###
  ###.#########.#####.......
  ........#.........#.......
  ........#.........#.......
  ........#.........#.......
  ..................#.......
  ........#.........#.....G.
  ........#.........#.......`;
const POINTS: Cell[] = [
  [3, 4],
  [13, 4],
  [13, 2],
  [22, 2],
  [22, 10],
  [3, 11],
  [13, 11],
];

export const lesson: Lesson = {
  title: { en: "Travelling by waypoints", ko: "웨이포인트로 이동하기" },
  scene: () => ({
    ...figureOf(MAP, { algorithm: "waypoints" }, { algorithm: "astar" }, { algorithm: "jps" }),
    network: { ...NO_NETWORK, points: POINTS },
  }),
  study: ([route, astar, jps]) => {
    const [few, many, scans, building] = [route.touched, astar.touched, jps.touched, route.outcome.preparationWork].map(
      num,
    );
    const extra = percentOver(route.outcome.cost, astar.outcome.cost);
    return {
      claims: {
        "the route touches fewer cells": route.touched < Math.min(astar.touched, jps.touched),
        "and is longer": route.outcome.found && route.outcome.cost > astar.outcome.cost,
      },
      prose: {
        en: {
          body: [
            `A server that moves thousands of characters cannot search the whole grid for each. So it keeps a road map: here ${POINTS.length} waypoints, linked where they can see each other. A trip joins its start and goal to the nearest ones in sight, and searches only that small graph.`,
            FIGURE,
            `This query touches ${few} cells, where A* touches ${many} and JPS ${scans}. The price is a network that took ${building} reads to build, and a route that is ${extra} longer before smoothing.`,
            "A network can also fail where the grid would not. Draw a wall across a link, or open the figure in the full app and move the waypoints.",
          ],
          question: "The network finds no route. What do you know?",
          answers: [
            "Only that this network does not connect the two cells",
            "That there is no path",
            "That the goal is a wall",
          ],
          because: "The grid may still have a way that no link follows.",
        },
        ko: {
          body: [
            `캐릭터 수천을 움직이는 서버는 매번 격자 전체를 탐색할 수 없습니다. 그래서 도로 지도를 둡니다. 여기서는 웨이포인트 ${POINTS.length}개를 서로 보이는 것끼리 이었습니다. 이동할 때는 출발점과 목표점을 가까이 보이는 웨이포인트에 붙이고 그 작은 그래프만 탐색합니다.`,
            FIGURE,
            `이 쿼리는 ${few}칸에 접근합니다. A*는 ${many}칸, JPS는 ${scans}칸입니다. 대신 연결망을 만드는 데 ${building}번을 읽었고, 다듬기 전 경로가 ${extra} 더 깁니다.`,
            "격자로는 갈 수 있는데 연결망이 실패하기도 합니다. 연결을 가로질러 벽을 그려 보거나, 전체 앱에서 열어 웨이포인트를 옮겨 보세요.",
          ],
          question: "연결망이 길을 찾지 못했습니다. 알 수 있는 것은?",
          answers: ["이 연결망이 두 칸을 잇지 못한다는 것뿐", "경로가 없다는 것", "목표가 벽이라는 것"],
          because: "어떤 연결도 지나지 않는 길이 격자에는 있을 수 있습니다.",
        },
      },
    };
  },
};
