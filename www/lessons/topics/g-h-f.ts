import { num } from "../../text/format.ts";
import { FIGURE, figureOf, isSame, type Lesson } from "../lesson.ts";

const MAP = `
  ................
  ................
  .........#......
  .........#......
  ....S....#...G..
  .........#......
  ................
  ................
  ................`;

export const lesson: Lesson = {
  title: { en: "G, H and F: from Dijkstra to A*", ko: "G, H, F: 다익스트라에서 A*까지" },
  scene: () => figureOf(MAP, { algorithm: "dijkstra" }, { algorithm: "astar" }),
  study: ([dijkstra, astar]) => {
    const [blind, guided, cost] = [dijkstra.stats.expanded, astar.stats.expanded, astar.outcome.cost].map(num);
    return {
      claims: {
        "both paths cost the same": isSame(dijkstra.outcome.cost, astar.outcome.cost),
        "A* expands fewer nodes": astar.stats.expanded < dijkstra.stats.expanded,
      },
      prose: {
        en: {
          body: [
            "A search keeps a list of open nodes: cells that it has reached but not yet looked around. Each step takes one, closes it, and opens its neighbours. That is called expanding it. The whole art is in choosing which one.",
            "Dijkstra’s algorithm takes the node with the lowest G, the cost of the best known way from the start, so it spreads like a ripple. A* adds H, an estimate of the cost still to go, and takes the lowest F = G + H. Point at a coloured cell, or tap it, to see all three.",
            FIGURE,
            `Both find a path that costs ${cost}. Dijkstra expands ${blind} nodes on the way, and A* only ${guided}. As long as H never overestimates, it saves work without costing a step. Draw a longer wall and watch the saving change.`,
          ],
          question: "What does A* become if H is always 0?",
          answers: ["Dijkstra’s algorithm", "A search that may miss the shortest path", "A search that never ends"],
          because: "With H = 0, F is just G, and lowest G first is Dijkstra’s rule.",
        },
        ko: {
          body: [
            "탐색은 열린 노드의 목록을 들고 다닙니다. 닿기는 했지만 아직 주변을 살피지 않은 칸들입니다. 한 단계마다 그중 하나를 꺼내 닫고 이웃을 엽니다. 이것을 확장이라고 합니다. 어느 것을 꺼내느냐가 전부입니다.",
            "다익스트라는 G, 곧 출발점에서 오는 가장 싼 비용이 낮은 노드부터 꺼내므로 물결처럼 퍼집니다. A*는 여기에 남은 비용의 추정치 H를 더해 F = G + H가 가장 낮은 노드를 꺼냅니다. 색칠된 칸을 가리키거나 탭하면 세 값이 보입니다.",
            FIGURE,
            `둘 다 비용이 ${cost}인 경로를 찾습니다. 그동안 다익스트라는 노드 ${blind}개를, A*는 ${guided}개만 확장합니다. H가 과대평가하지 않는 한 경로는 그대로 두고 일만 줄여 줍니다. 벽을 더 길게 그려 차이가 어떻게 변하는지 보세요.`,
          ],
          question: "H가 항상 0이면 A*는 무엇이 될까요?",
          answers: ["다익스트라 알고리즘", "최단 경로를 놓칠 수 있는 탐색", "끝나지 않는 탐색"],
          because: "H가 0이면 F는 곧 G이고, G가 낮은 것부터 꺼내는 것이 다익스트라의 규칙입니다.",
        },
      },
    };
  },
};
