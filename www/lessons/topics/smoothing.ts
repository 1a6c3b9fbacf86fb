import { num, xy } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ..............
  ...........G..
  ..............
  ......##......
  .......#......
  .S.....#......
  ..............`;

export const lesson: Lesson = {
  title: { en: "Smoothing with Bresenham lines", ko: "브레젠험 직선으로 경로 다듬기" },
  scene: () => figureOf(MAP, { algorithm: "astar", smoothing: "bresenham" }, { algorithm: "astar", smoothing: "safe" }),
  study: ([{ outcome: rough }, { outcome: safe }]) => {
    const [grid, clipping, clear] = [rough.length, rough.smoothedLength, safe.smoothedLength].map(num);
    const wall = xy(rough.clipped ?? [0, 0]);
    return {
      claims: {
        "the Bresenham path clips a wall": rough.clipped !== undefined,
        "the safe path lies between the two lengths":
          rough.smoothedLength < safe.smoothedLength && safe.smoothedLength < safe.length,
      },
      prose: {
        en: {
          body: [
            "A grid path (yellow) turns only by eighths of a circle, so a character that follows it zigzags. Smoothing walks the path back from the goal, and drops a node whenever a straight line past it is clear. What is left is the red path.",
            "Bresenham’s algorithm is a quick way to list the tiles of a line, using whole numbers only. But it was made for drawing: it picks one tile in each column, and skips others that the true line crosses.",
            FIGURE,
            `The first pane trusts it, and shortens the path from ${grid} to ${clipping} by going through the wall at ${wall}. The second tests every cell that the line crosses, and gets ${clear}. In the full app, Explain replays each line that was tried.`,
          ],
          question: "Why can a line that passes the Bresenham test still hit a wall?",
          answers: [
            "The test skips some cells that the line crosses",
            "Whole numbers overflow",
            "The grid path already went through the wall",
          ],
          because:
            "Where the line moves to the next row it crosses two tiles in one column, and Bresenham lists only one.",
        },
        ko: {
          body: [
            "격자 경로(노랑)는 45도 단위로만 꺾여서 그대로 따라가는 캐릭터는 지그재그로 걷습니다. 경로 다듬기는 목표에서부터 거슬러 가며, 노드를 건너뛰는 직선이 막히지 않으면 그 노드를 버립니다. 남는 것이 빨간 경로입니다.",
            "브레젠험 알고리즘은 정수만으로 직선의 타일을 빠르게 나열합니다. 하지만 본래 그리기용이라서 열마다 타일을 하나만 고르고, 실제 직선이 지나는 다른 타일은 건너뜁니다.",
            FIGURE,
            `첫 화면은 이것을 믿고 ${wall}의 벽을 뚫어 길이를 ${grid}에서 ${clipping}까지 줄입니다. 둘째 화면은 직선이 지나는 모든 칸을 검사하며 길이는 ${clear}입니다. 전체 앱의 설명 패널에서 시도한 직선을 하나씩 다시 볼 수 있습니다.`,
          ],
          question: "브레젠험 검사를 통과한 직선이 왜 벽에 닿을 수 있을까요?",
          answers: ["직선이 지나는 칸 일부를 검사하지 않아서", "정수가 넘쳐서", "격자 경로가 이미 벽을 지나서"],
          because: "직선이 다음 줄로 넘어갈 때는 한 열에서 타일 두 개를 지나는데, 브레젠험은 하나만 나열합니다.",
        },
      },
    };
  },
};
