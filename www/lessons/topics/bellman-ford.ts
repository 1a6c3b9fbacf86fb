import { num } from "../../text/format.ts";
import { FIGURE, figureOf, isSame, type Lesson } from "../lesson.ts";

const MAP = `
  ................
  ................
  .....999........
  .....999........
  .S...999..G.....
  .....999........
  .....999........
  .....999........
  .....999........`;

export const lesson: Lesson = {
  title: { en: "Bellman-Ford: rounds of relaxation", ko: "벨만-포드: 라운드마다 완화하기" },
  scene: () => figureOf(MAP, { algorithm: "bellman-ford" }, { algorithm: "dijkstra" }),
  study: ([rounds, sweep]) => {
    const { expanded, generated } = rounds.stats;
    const [turns, visits, cells, once, cost] = [
      rounds.account?.turn ?? 0,
      expanded,
      generated,
      sweep.stats.expanded,
      sweep.outcome.cost,
    ].map(num);
    return {
      claims: {
        "both paths cost the same": isSame(rounds.outcome.cost, sweep.outcome.cost),
        "Bellman-Ford expands some cells again": expanded > generated,
        "Dijkstra expands fewer": sweep.stats.expanded < expanded,
      },
      prose: {
        en: {
          body: [
            "To relax a step is to ask whether it gives a cheaper way to the cell that it leads to. Bellman-Ford sorts nothing. In each round it relaxes the steps out of every cell that changed in the round before, and it stops when a round changes nothing. Each round has its own colour here.",
            FIGURE,
            `The first wave goes straight through the dear ground, and the cheaper way round arrives later and corrects it. That takes ${turns} rounds and ${visits} expansions for ${cells} cells. Dijkstra takes the cheapest node first, never has to correct one, and stops at the goal after ${once}. Both paths cost ${cost}.`,
            "Bellman-Ford earns its keep on graphs where a step can have a negative cost, which breaks Dijkstra’s rule. A tile map has none.",
          ],
          question: "Why does Bellman-Ford go on after it has reached the goal?",
          answers: [
            "A later round may still find a cheaper way",
            "It is looking for a second goal",
            "It must smooth the path",
          ],
          because:
            "Rounds go by the number of steps, not by cost, so the first way to arrive need not be the cheapest.",
        },
        ko: {
          body: [
            "완화란 어떤 걸음이 그 칸으로 가는 더 싼 길인지 따져 보는 일입니다. 벨만-포드는 아무것도 정렬하지 않습니다. 라운드마다 직전 라운드에 값이 바뀐 모든 칸에서 나가는 걸음을 완화하고, 바뀌는 것이 없으면 멈춥니다. 여기서는 라운드마다 색이 다릅니다.",
            FIGURE,
            `첫 물결은 비싼 땅을 곧장 지나가고, 돌아오는 더 싼 길이 뒤늦게 도착해 값을 고칩니다. 그래서 ${cells}칸에 ${turns}라운드, 확장 ${visits}번이 듭니다. 다익스트라는 가장 싼 노드부터 꺼내므로 고칠 일이 없고 ${once}번 만에 목표에서 멈춥니다. 비용은 둘 다 ${cost}입니다.`,
            "벨만-포드는 다익스트라의 규칙이 깨지는 음수 비용 그래프에서 제값을 합니다. 타일 맵에는 그런 걸음이 없습니다.",
          ],
          question: "벨만-포드는 왜 목표에 닿은 뒤에도 계속할까요?",
          answers: ["뒤 라운드에서 더 싼 길이 나올 수 있어서", "두 번째 목표를 찾느라", "경로를 다듬어야 해서"],
          because: "라운드는 비용이 아니라 걸음 수를 따르므로 먼저 도착한 길이 가장 싸다는 법이 없습니다.",
        },
      },
    };
  },
};
