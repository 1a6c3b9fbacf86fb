import type { Cell } from "../../engine/types.ts";
import { arrowsOf, hex, num, xy } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ..............
  ..............
  .......#......
  .......#....G.
  .......#......
  .S.....#......
  .......#......`;
const [CORNER, TURN]: [Cell, Cell] = [
  [8, 1],
  [5, 1],
];

export const lesson: Lesson = {
  title: { en: "Jump points and forced neighbours", ko: "점프 포인트와 강제 이웃" },
  scene: () => figureOf(MAP, { algorithm: "jps" }),
  study: ([jps]) => {
    const { node, forced } = jps.inspect(CORNER);
    const { sideScan } = jps.inspect(TURN);
    const [corner, turn, wall, neighbour, diagonal] = [
      CORNER,
      TURN,
      forced[0]?.wall ?? CORNER,
      forced[0]?.neighbour ?? CORNER,
      forced[1]?.neighbour ?? CORNER,
    ].map(xy);
    const byte = `${hex(node?.directions ?? 0)} (${arrowsOf(node?.directions ?? 0)})`;
    const [touched, expanded] = [jps.touched, jps.stats.expanded].map(num);
    return {
      claims: {
        "the corner is a jump point with two forced neighbours": forced.length === 2,
        "the side scan from the turn finds it": sideScan !== undefined && xy(sideScan.to) === corner,
      },
      prose: {
        en: {
          body: [
            "JPS does not open its neighbours. It scans: it runs in a straight line, making no nodes, until something happens. If the scan hits a wall or the edge, it is forgotten (dashed lines). If it passes the end of a wall, a cell comes into view that it could not have reached as cheaply any other way. That is a forced neighbour, and the scan stops to make a node: a jump point.",
            FIGURE,
            `Click ${corner}. The wall at ${wall} makes ${neighbour} and ${diagonal} forced neighbours. A diagonal scan also looks to both sides from each of its cells, and stops if a side scan finds something. That is why ${turn} is a jump point, with no wall near it.`,
            `Each node keeps a byte that says where to scan next: up is 0x01, and so on clockwise to 0x80. For ${corner} it is ${byte}: straight on, and round the wall. In all, it touches ${touched} cells and expands only ${expanded}.`,
          ],
          question: "A scan runs into a wall head on, having found nothing. What does JPS do?",
          answers: ["Forgets the scan", "Makes a jump point in front of the wall", "Turns and follows the wall"],
          because: "No shortest path needs to turn there: whatever lies to the sides is reached by another scan.",
        },
        ko: {
          body: [
            "JPS는 이웃을 열지 않고 스캔합니다. 노드를 만들지 않은 채 무슨 일이 생길 때까지 곧게 달립니다. 벽이나 맵 끝에 부딪히면 그 스캔은 버립니다(점선). 벽의 끝을 지나치면 다른 길로는 그만큼 싸게 갈 수 없는 칸이 나타납니다. 이것이 강제 이웃이고, 스캔은 거기서 멈춰 노드를 만듭니다. 바로 점프 포인트입니다.",
            FIGURE,
            `${corner} 칸을 클릭해 보세요. ${wall}의 벽 때문에 ${neighbour}, ${diagonal} 칸이 강제 이웃이 됩니다. 대각선 스캔은 칸마다 양옆도 살피고, 옆 스캔이 무언가를 찾으면 멈춥니다. 근처에 벽이 없는 ${turn} 칸이 점프 포인트인 이유입니다.`,
            `노드마다 다음에 스캔할 방향을 1바이트에 담습니다. 위가 0x01이고 시계 방향으로 0x80까지입니다. ${corner} 칸의 값은 ${byte}, 곧 직진과 벽을 돌아가는 방향입니다. 모두 ${touched}칸에 접근하고 ${expanded}칸만 확장합니다.`,
          ],
          question: "스캔이 아무것도 찾지 못한 채 벽에 정면으로 부딪히면 JPS는 어떻게 할까요?",
          answers: ["그 스캔을 버린다", "벽 앞에 점프 포인트를 만든다", "방향을 틀어 벽을 따라간다"],
          because: "거기서 꺾어야 하는 최단 경로는 없습니다. 양옆은 다른 스캔이 맡습니다.",
        },
      },
    };
  },
};
