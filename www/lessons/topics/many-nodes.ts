import { num } from "../../text/format.ts";
import { FIGURE, figureOf, isSame, type Lesson } from "../lesson.ts";

const MAP = `
  ........................
  ..................#.....
  ..................#..G..
  ..................#.....
  ..................#.....
  ..................#.....
  ..................#.....
  ..................#.....
  ..................#.....
  ..................#.....
  ..................#.....
  ..S...............#.....
  ..................#.....
  ..................#.....`;

export const lesson: Lesson = {
  title: { en: "Why A* makes so many nodes", ko: "A*는 왜 노드를 많이 만들까" },
  scene: () => figureOf(MAP, { algorithm: "astar" }, { algorithm: "jps" }),
  study: ([astar, jps]) => {
    const [made, peak, few] = [astar.stats.generated, astar.stats.peakOpen, jps.stats.generated].map(num);
    return {
      claims: {
        "both paths cost the same": isSame(astar.outcome.cost, jps.outcome.cost),
        "JPS makes a small fraction of the nodes": jps.stats.generated * 10 < astar.stats.generated,
      },
      prose: {
        en: {
          body: [
            "On open ground there is rarely just one shortest way. Two steps right and one diagonal cost the same in any order, and over a long walk the orders multiply. A* cannot tell that they are all alike, so once a wall makes its estimate too hopeful, it tries every cell that any of them crosses.",
            FIGURE,
            `Here A* makes ${made} nodes, with up to ${peak} open at once. Each needs memory, and each has to be sorted into the open list. Jump Point Search (JPS) finds a path just as short with ${few}.`,
            "Its trick is to allow only one order: diagonals first, then straight on. Every other order is a copy, and can be left out.",
          ],
          question: "What are most of A*’s nodes on open ground spent on?",
          answers: [
            "Equally good ways that differ only in the order of their steps",
            "Cells inside walls",
            "Checking the finished path",
          ],
          because: "Grids are full of such symmetric paths, and A* has no rule for preferring one.",
        },
        ko: {
          body: [
            "탁 트인 곳에서는 최단 경로가 하나뿐인 일이 드뭅니다. 오른쪽 두 걸음과 대각선 한 걸음은 어떤 순서로 걸어도 비용이 같고, 길이 길어질수록 순서는 곱절로 늘어납니다. A*는 이것들이 다 같다는 것을 모릅니다. 그래서 벽 때문에 추정이 빗나가면 그 경로들이 지나는 칸을 모두 시도합니다.",
            FIGURE,
            `여기서 A*는 노드를 ${made}개 만들고, 많을 때는 ${peak}개가 한꺼번에 열려 있습니다. 하나하나가 메모리를 쓰고 열린 목록에 정렬되어야 합니다. 점프 포인트 탐색(JPS)은 ${few}개로 똑같이 짧은 경로를 찾습니다.`,
            "비결은 순서를 하나만 허용하는 것입니다. 대각선을 먼저, 직선을 나중에. 다른 순서는 모두 복사본이니 빼도 됩니다.",
          ],
          question: "트인 곳에서 A*의 노드는 대부분 어디에 쓰일까요?",
          answers: ["걸음 순서만 다른 똑같이 좋은 경로들", "벽 안의 칸", "완성된 경로의 검증"],
          because: "격자에는 이런 대칭 경로가 가득한데 A*에는 그중 하나를 고르는 규칙이 없습니다.",
        },
      },
    };
  },
};
