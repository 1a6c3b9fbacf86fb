import { EngineGrid } from "../../engine/grid.ts";
import { sceneOfGrid } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { FIGURE, type Lesson } from "../lesson.ts";

export const lesson: Lesson = {
  title: { en: "Faster scans: block JPS and JPS+", ko: "더 빠른 스캔: 블록 JPS와 JPS+" },
  scene: () => ({
    ...sceneOfGrid(EngineGrid.generate("rooms", 36, 36, 2, 0)),
    panes: [{ algorithm: "jps" }, { algorithm: "jps-block" }, { algorithm: "jps-plus" }],
  }),
  study: (runs) => {
    const [cells = 0, words = 0, lookups = 0] = runs.map(({ touched }) => touched);
    const [nodes, table] = [runs[0].stats.expanded, runs[2].outcome.preparationWork].map(num);
    return {
      claims: {
        "all three expand the same nodes": runs.every((run) => run.stats.expanded === runs[0].stats.expanded),
        "each touches less than the one before": cells > words && words > lookups,
      },
      prose: {
        en: {
          body: [
            "JPS spends most of its time scanning, and there are two well-known ways to scan less. Block JPS keeps the map as bits, once by rows and once by columns, so that one machine word covers dozens of cells and a single instruction finds where the scan stops.",
            "JPS+ goes further, and works out every scan in advance. Pick one of its jump points: a positive number is the distance to the next jump point, and a negative one the distance to a wall.",
            FIGURE,
            `All three expand the same ${nodes} nodes. To find them, plain JPS touches ${num(cells)} cells, block JPS ${num(words)} and JPS+ ${num(lookups)}. But JPS+ first fills a table of ${table} distances, and here it does so again after each edit.`,
          ],
          question: "Walls in your game are built and destroyed all the time. Which suffers most?",
          answers: ["JPS+", "Block JPS", "Plain JPS"],
          because: "One new wall can change jump distances far across the map, so its table must be repaired.",
        },
        ko: {
          body: [
            "JPS는 시간의 대부분을 스캔에 씁니다. 이를 줄이는 잘 알려진 방법이 둘 있습니다. 블록 JPS는 맵을 행 기준과 열 기준의 비트로 보관합니다. 워드 하나가 수십 칸을 덮고, 명령 하나로 스캔이 멈출 곳을 찾습니다.",
            "JPS+는 더 나아가 모든 스캔을 미리 계산해 둡니다. 그 화면의 점프 포인트를 골라 보세요. 양수는 다음 점프 포인트까지, 음수는 벽까지의 거리입니다.",
            FIGURE,
            `셋 다 같은 노드 ${nodes}개를 확장합니다. 그러려고 기본 JPS는 ${num(cells)}칸, 블록 JPS는 ${num(words)}칸, JPS+는 ${num(lookups)}칸에 접근합니다. 다만 JPS+는 먼저 거리 ${table}개짜리 표를 채워야 하고, 여기서는 맵을 고칠 때마다 다시 채웁니다.`,
          ],
          question: "벽이 끊임없이 생기고 부서지는 게임에서 가장 손해를 보는 것은?",
          answers: ["JPS+", "블록 JPS", "기본 JPS"],
          because: "벽 하나가 맵 저편의 점프 거리까지 바꿀 수 있어서 표를 고쳐야 합니다.",
        },
      },
    };
  },
};
