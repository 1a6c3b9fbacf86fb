import { BEGINNING, openBoard, sceneOf } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { FIGURE, type Lesson } from "../lesson.ts";

export const lesson: Lesson = {
  title: { en: "When JPS loses", ko: "JPS가 질 때" },
  scene: () => ({
    ...sceneOf(openBoard(80, 56), [35, 28], [45, 28]),
    panes: [{ algorithm: "astar" }, { algorithm: "jps" }],
    position: { ...BEGINNING, byWork: true },
  }),
  study: ([astar, jps], { board }) => {
    const [distance, steps, jumps, near, far] = [
      astar.outcome.cost,
      astar.stats.expanded,
      jps.stats.expanded,
      astar.touched,
      jps.touched,
    ].map(num);
    return {
      claims: {
        "JPS expands fewer nodes": jps.stats.expanded < astar.stats.expanded,
        "JPS touches more cells": jps.touched > 10 * astar.touched,
        "JPS scans nearly the whole map": jps.stats.scanned > 0.95 * board.values.length,
      },
      prose: {
        en: {
          body: [
            `A scan stops only at a wall, a forced neighbour or the goal. It does not ask whether it is heading the right way. So put the goal ${distance} cells away on a large, empty map. These panes advance by cells touched, not by expansions.`,
            FIGURE,
            `By nodes, JPS wins: ${jumps} expansions against ${steps}. But its first expansion scans nearly the whole map. It touches ${far} cells where A* touches ${near}, and the gap grows with the map, however near the goal is.`,
            "For short trips over open ground, plain A* is the better choice, or a JPS whose scans are limited in length or made cheaper.",
          ],
          question: "The map doubles in width and height, and the goal stays as near. What happens?",
          answers: [
            "A* does the same work, and JPS about four times as much",
            "Both do the same work as before",
            "Both do about four times as much",
          ],
          because: "A* walks straight to the goal, while JPS scans the whole area first.",
        },
        ko: {
          body: [
            `스캔은 벽, 강제 이웃, 목표를 만나야만 멈춥니다. 방향이 맞는지는 따지지 않습니다. 그러니 넓고 빈 맵에서 목표를 ${distance}칸 옆에 놓아 봅시다. 이 화면은 확장 횟수가 아니라 접근한 칸 수에 맞춰 나아갑니다.`,
            FIGURE,
            `노드 수로는 JPS가 이깁니다. 확장이 ${jumps}번 대 ${steps}번입니다. 하지만 첫 확장에서 맵을 거의 다 스캔합니다. A*가 ${near}칸에 접근할 때 JPS는 ${far}칸에 접근하고, 목표가 아무리 가까워도 맵이 클수록 차이가 벌어집니다.`,
            "트인 곳의 짧은 이동에는 그냥 A*가 낫습니다. 아니면 스캔 길이를 제한하거나 스캔을 더 싸게 만든 JPS를 쓰세요.",
          ],
          question: "목표까지의 거리는 그대로 두고 맵의 가로세로를 두 배로 늘리면 어떻게 될까요?",
          answers: ["A*는 그대로이고 JPS는 네 배쯤 일한다", "둘 다 그대로다", "둘 다 네 배쯤 일한다"],
          because: "A*는 목표로 곧장 가지만 JPS는 먼저 전체 넓이를 스캔합니다.",
        },
      },
    };
  },
};
