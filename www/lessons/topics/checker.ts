import { num, xy } from "../../text/format.ts";
import { FIGURE, figureOf, type Lesson } from "../lesson.ts";

const MAP = `
  ....S.......
  ............
  .#########..
  ............
  ...G........
  ............`;
/** What a JPS prints on this map if it takes column zero to be off the edge. */
const LOG = "4 0\n5 1\n10 1\n10 3\n9 4\n3 4";

export const lesson: Lesson = {
  title: { en: "Debugging your own search", ko: "내가 만든 탐색 디버깅하기" },
  scene: () => figureOf(MAP, { algorithm: "jps", check: { text: LOG, kind: "log" } }, { algorithm: "jps" }),
  study: ([{ report }]) => {
    const fault = report?.fault;
    const [missed, origin] = [fault?.other, fault?.origin?.cell].map((cell) => xy(cell ?? [0, 0]));
    const [noticed, caused] = [fault?.step ?? 0, fault?.origin?.step ?? 0].map(num);
    return {
      claims: {
        "a node is missed": fault?.kind === "missed-node",
        "the cause comes before the symptom": (fault?.origin?.step ?? Infinity) < (fault?.step ?? 0),
      },
      prose: {
        en: {
          body: [
            "A faulty search often still finds a path, so its mistakes are hard to see. Have yours print each node as it is expanded, and Pathscope can replay that log and test every step. The first pane replays a JPS whose bounds check says x > 0 instead of x ≥ 0.",
            FIGURE,
            `The replay stops at step ${noticed}, because ${missed} should have come first. The mistake itself was earlier: the scan from ${origin} in step ${caused} should have found that jump point, and the marked line shows it.`,
            "To try your own, open its map in the full app and paste the output under Check. Any order among equal F passes.",
          ],
          question: "Why does a missed node show up only later in a log?",
          answers: [
            "A log lists what was expanded, not what was opened",
            "The checker reads it backwards",
            "Ties hide every mistake",
          ],
          because: "Its absence is certain only when a dearer node is expanded, or the log ends.",
        },
        ko: {
          body: [
            "잘못 만든 탐색도 대개 경로는 찾아내서 실수가 눈에 띄지 않습니다. 노드를 확장할 때마다 출력하게 하면 Pathscope가 그 로그를 재생하며 단계마다 검사합니다. 첫 화면은 범위 검사를 x ≥ 0 대신 x > 0으로 쓴 JPS입니다.",
            FIGURE,
            `재생은 ${noticed}단계에서 멈춥니다. ${missed} 칸이 먼저 나왔어야 하기 때문입니다. 실수는 그보다 앞에 있었습니다. ${caused}단계에 ${origin}에서 뻗은 스캔이 그 점프 포인트를 찾았어야 하며, 표시된 선이 그 스캔입니다.`,
            "직접 해 보려면 전체 앱에서 맵을 열고 검사 패널에 출력을 붙여 넣으세요. F가 같은 노드끼리는 어떤 순서든 통과합니다.",
          ],
          question: "놓친 노드가 로그에서 뒤늦게야 드러나는 이유는?",
          answers: [
            "로그에는 연 노드가 아니라 확장한 노드만 적혀서",
            "검사기가 거꾸로 읽어서",
            "동점이 모든 실수를 가려서",
          ],
          because: "더 비싼 노드가 확장되거나 로그가 끝나야 그 노드가 빠졌다는 것이 확실해집니다.",
        },
      },
    };
  },
};
