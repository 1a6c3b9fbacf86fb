import { num } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ....................
  ..................G.
  ....................
  .......####.........
  ..........#.........
  ....................
  ....................
  ....................
  .S..................
  ....................`;

export const lesson: Lesson = {
  title: { en: "Theta*: searching at any angle", ko: "Theta*: 임의 각도로 탐색하기" },
  scene: () => figureOf(MAP, { algorithm: "astar" }, { algorithm: "theta", smoothing: "none" }),
  study: ([astar, theta]) => {
    const [grid, smoothed, direct] = [astar.outcome.length, astar.outcome.smoothedLength, theta.outcome.length].map(
      num,
    );
    const [few, many] = [astar.touched, theta.touched].map(num);
    return {
      claims: {
        "Theta* beats smoothed A*": theta.outcome.length < astar.outcome.smoothedLength - 0.2,
        "and touches more cells": theta.touched > astar.touched,
      },
      prose: {
        en: {
          body: [
            "Smoothing can only tighten the route that A* chose, and A* chose it by grid distance. Theta* tests sight lines while it searches: if a node’s parent can see the new neighbour, the neighbour links straight to that parent. So routes compete by their real length.",
            FIGURE,
            `A*’s path measures ${grid}, and ${smoothed} once smoothed. Theta* finds ${direct}. The sight lines are not free: it touches ${many} cells to A*’s ${few}.`,
            "Neither guarantees the true shortest line. Theta* tries only the parent as a shortcut, and both turn only at the centres of cells.",
          ],
          question: "Why can smoothing afterwards not always catch up?",
          answers: [
            "It can only drop nodes from the route that it was given",
            "Its sight test is less exact",
            "It may only turn by eighths of a circle",
          ],
          because: "The best place to turn may not lie on A*’s path at all.",
        },
        ko: {
          body: [
            "경로 다듬기는 A*가 고른 길을 팽팽하게 당길 뿐이고, A*는 그 길을 격자 거리로 골랐습니다. Theta*는 탐색하면서 가시선을 검사합니다. 노드의 부모에게 새 이웃이 보이면 이웃을 그 부모에 바로 잇습니다. 그래서 길들이 실제 길이로 경쟁합니다.",
            FIGURE,
            `A*의 경로 길이는 ${grid}, 다듬으면 ${smoothed}입니다. Theta*의 경로는 ${direct}입니다. 가시선 검사는 공짜가 아니어서 A*가 ${few}칸에 접근할 때 ${many}칸에 접근합니다.`,
            "어느 쪽도 진짜 최단선을 보장하지는 않습니다. Theta*는 지름길로 부모만 시도하고, 둘 다 칸의 중심에서만 꺾습니다.",
          ],
          question: "나중에 다듬는 방식이 늘 따라잡지는 못하는 이유는?",
          answers: [
            "주어진 경로에서 노드를 빼는 것밖에 못 해서",
            "가시선 검사가 덜 정확해서",
            "45도 단위로만 꺾을 수 있어서",
          ],
          because: "꺾기에 가장 좋은 자리가 A*의 경로 위에 아예 없을 수도 있습니다.",
        },
      },
    };
  },
};
