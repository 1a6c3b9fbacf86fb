import { num, percentOver } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ....................
  ....................
  ..........#####.....
  ..............#.....
  ..............#.....
  .S............#...G.
  ..............#.....
  ..............#.....
  ..........#####.....
  ....................
  ....................`;
const WEIGHT = 3;

export const lesson: Lesson = {
  title: { en: "Weights and heuristics", ko: "가중치와 휴리스틱" },
  scene: () => figureOf(MAP, { algorithm: "astar", weightH: 1 }, { algorithm: "astar", weightH: WEIGHT }),
  study: ([plain, eager]) => {
    const [careful, hasty, best, cost] = [
      plain.stats.expanded,
      eager.stats.expanded,
      plain.outcome.cost,
      eager.outcome.cost,
    ].map(num);
    const extra = percentOver(eager.outcome.cost, plain.outcome.cost);
    return {
      claims: {
        "the weighted search expands fewer nodes": eager.stats.expanded < plain.stats.expanded,
        "its path is longer": eager.outcome.cost > plain.outcome.cost + 0.01,
        "but within the weight": eager.outcome.cost <= WEIGHT * plain.outcome.cost,
      },
      prose: {
        en: {
          body: [
            `F need not treat G and H alike. Multiply H by ${WEIGHT}, and getting nearer to the goal counts for much more than the distance already walked. The search hurries ahead and is slow to reconsider.`,
            FIGURE,
            `The weighted search expands ${hasty} nodes instead of ${careful}. But its path costs ${cost} where the shortest costs ${best}: ${extra} more. With a weight of ${WEIGHT} it can never be worse than ${WEIGHT} times the shortest, and games often take that bargain.`,
            "A heuristic can overestimate without any weight. Manhattan distance counts a diagonal as two steps, so where diagonals are allowed it too gives up the guarantee. The Classic preset in Options shows this.",
          ],
          question: "Which of these keeps A*’s path a shortest one?",
          answers: ["An H that never overestimates", "A larger weight on H", "Manhattan distance with diagonal steps"],
          because: "If H never overestimates, no node on a better path can be left waiting behind the goal.",
        },
        ko: {
          body: [
            `F에서 G와 H를 똑같이 대접할 필요는 없습니다. H를 ${WEIGHT}배 하면 이미 걸은 거리보다 목표에 가까워지는 것이 훨씬 중요해집니다. 탐색은 앞으로 내달리고 좀처럼 되돌아보지 않습니다.`,
            FIGURE,
            `가중치를 준 탐색은 노드를 ${careful}개가 아니라 ${hasty}개만 확장합니다. 대신 경로 비용은 ${cost}, 최단 경로(${best})보다 ${extra} 깁니다. 그래도 최단의 ${WEIGHT}배를 넘지는 않아서 게임에서는 이 거래를 자주 받아들입니다.`,
            "가중치가 없어도 휴리스틱은 과대평가할 수 있습니다. 맨해튼 거리는 대각선을 두 걸음으로 세므로, 대각선 이동이 되는 맵에서는 역시 최단을 보장하지 못합니다. 옵션의 클래식 프리셋에서 볼 수 있습니다.",
          ],
          question: "A*가 최단 경로를 보장하게 하는 것은 무엇일까요?",
          answers: ["절대 과대평가하지 않는 H", "H에 더 큰 가중치", "대각선 이동과 맨해튼 거리"],
          because: "H가 과대평가하지 않으면 더 좋은 경로 위의 노드가 목표보다 뒤로 밀리는 일이 없습니다.",
        },
      },
    };
  },
};
