import { num } from "../../text/format.ts";
import { FIGURE, figureOf, isSame, type Lesson } from "../lesson.ts";

const MAP = `
  ................
  ................
  ......3553......
  .....357753.....
  .S...579975...G.
  .....579975.....
  .....357753.....
  ......3553......
  .......33.......`;

export const lesson: Lesson = {
  title: { en: "Terrain: cheapest is not straightest", ko: "지형: 곧은 길이 싼 길은 아니다" },
  scene: () => figureOf(MAP, { algorithm: "astar" }, { algorithm: "greedy" }),
  study: ([astar, greedy]) => {
    const [round, through] = [astar.outcome.cost, greedy.outcome.cost].map(num);
    return {
      claims: {
        "A* is optimal": isSame(astar.outcome.cost, greedy.outcome.optimum ?? 0),
        "greedy goes straight through": greedy.path.length === 2,
        "and pays more": greedy.outcome.cost > astar.outcome.cost,
      },
      prose: {
        en: {
          body: [
            "Mud, water and forest can be crossed, at a price. A digit says how many times dearer a cell is, and a step costs its length times the mean of its two cells.",
            FIGURE,
            `A* counts that price in G, and goes round for ${round}. Greedy best-first looks only at H, which knows nothing of terrain, so it wades straight through for ${through}.`,
            "JPS cannot run here at all. It skips paths because they cost the same as another with the same steps in a different order, and on terrain they no longer do.",
          ],
          question: "Why does A* still find the cheapest path, when H ignores terrain?",
          answers: [
            "Terrain only adds cost, so H still never overestimates",
            "It treats terrain as wall",
            "It does not: it needs a special H",
          ],
          because: "An H that is too low costs extra work, but never the right answer.",
        },
        ko: {
          body: [
            "진흙, 물, 숲은 지나갈 수 있지만 대가가 있습니다. 숫자는 그 칸이 몇 배 비싼지를 뜻하고, 한 걸음의 비용은 길이에 두 칸의 평균을 곱한 값입니다.",
            FIGURE,
            `A*는 그 대가를 G에 넣어 계산하고 돌아갑니다(비용 ${round}). 탐욕 최선 우선 탐색은 지형을 모르는 H만 보고 곧장 가로지릅니다(비용 ${through}).`,
            "JPS는 여기서 아예 쓸 수 없습니다. 걸음 순서만 다른 경로는 비용이 같다고 보고 건너뛰는데, 지형이 있으면 더는 같지 않기 때문입니다.",
          ],
          question: "H가 지형을 무시하는데도 A*가 가장 싼 경로를 찾는 이유는?",
          answers: [
            "지형은 비용을 더할 뿐이라 H가 여전히 과대평가하지 않아서",
            "지형을 벽으로 여겨서",
            "찾지 못한다. 특별한 H가 필요하다",
          ],
          because: "H가 너무 낮으면 일은 늘어나지만 답이 틀리지는 않습니다.",
        },
      },
    };
  },
};
