// What the code lab says, in Korean. It is model-made.

import type { LabText } from "./text.en.ts";

const SIDE_SCANS =
  "대각선 스캔에서, 옆 스캔이 점프 포인트를 찾는 칸. 옆 스캔은 (dx, 0) 방향과 (0, dy) 방향으로 갑니다.";
const FORCED =
  "강제 이웃이 있는 칸. 옆 칸이 비어 있고 그 뒤 칸이 벽인 경우입니다. (x, y)에서 동쪽으로 간다면 (x, y − 1)이 비어 있고 (x − 1, y − 1)이 벽일 때이며, 아래쪽도 마찬가지입니다.";

export const ko: LabText = {
  title: "코드 실습실",
  task: "작성할 것",
  tasks: { heuristic: "휴리스틱", jump: "점프 함수", program: "전체 프로그램" },
  language: "언어",
  languages: { python: "Python", javascript: "JavaScript" },
  editor: "내 코드. 편집기에서 나가려면 Escape를 누른 뒤 Tab을 누르세요.",
  run: "실행",
  test: "테스트",
  stop: "중지",
  runHelp: "지금 보이는 맵에서 코드를 실행합니다 (Ctrl + Enter)",
  testHelp: "맵 200개에서 코드를 실행합니다",
  restart: "시작 코드",
  restartHelp: "시작 코드로 되돌립니다. 내 코드는 최근 삭제한 항목에 남습니다.",
  bringBack: "내 코드 되살리기",
  intro:
    "실행을 누르면 내 탐색이 기준 탐색 옆에 나옵니다. 맵을 고치면 코드가 다시 실행됩니다. 테스트를 누르면 맵 200개에서 검사합니다.",
  given: {
    title: "코드에 주어지는 것",
    heuristic: [
      "`h(x, y, goal)`을 작성하세요. 칸 (x, y)에서 목표까지의 비용을 어림해 0 이상의 수로 돌려줍니다. `goal[0]`은 목표의 x, `goal[1]`은 목표의 y입니다.",
      "A*가 이 함수를 호출합니다. 테스트를 통과하려면 휴리스틱이 허용 가능해야 합니다. 곧, 어떤 어림값도 실제 비용을 넘으면 안 됩니다.",
    ],
    jump: [
      "`jump(x, y, dx, dy)`를 작성하세요. 칸 (x, y)에서 (dx, dy) 방향으로 스캔합니다. 예를 들어 (1, 0)은 동쪽, (1, −1)은 북동쪽입니다. 첫 점프 포인트의 좌표 쌍을 돌려주고, 그 전에 막히면 `{none}`을 돌려줍니다.",
      "스캔을 시작하는 칸은 세지 않습니다. 목표는 점프 포인트입니다. 아래 조건에 맞는 칸도 점프 포인트입니다.",
    ],
    program: [
      "프로그램은 표준 입력에서 맵을 한 줄에 한 행씩 읽습니다. `.`은 바닥, `#`은 벽, `S`는 출발점, `G`는 목표입니다.",
    ],
    terrain: "숫자 2~9는 지형입니다. 걸음의 비용에는 두 칸의 숫자(바닥은 1)의 평균을 곱합니다.",
    noTerrain: "테스트 맵에는 지형이 없으므로 숫자는 읽지 않아도 됩니다.",
    printing: {
      auto: "노드를 확장할 때마다 `x y` 또는 `x y g h f`를 한 줄로 출력하세요. 대신 경로의 칸만 출력해도 됩니다. 아무 칸도 출력하지 않으면 경로가 없다는 뜻입니다.",
      log: "노드를 확장할 때마다 `x y` 또는 `x y g h f`를 한 줄로 출력하세요.",
      path: "경로의 칸마다 `x y`를 한 줄로 출력하세요. 경로가 없으면 아무것도 출력하지 않습니다.",
    },
    jumpPoints: {
      "no-corner-cutting": [`직선 스캔에서, ${FORCED}`, SIDE_SCANS],
      "one-corner": [
        "직선 스캔에서, 옆에 벽이 있고 그 벽을 지나 앞쪽 대각선으로 갈 수 있는 칸. (x, y)에서 동쪽으로 간다면 (x, y − 1)이 벽이고 (1, −1)로 갈 수 있을 때이며, 아래쪽도 마찬가지입니다.",
        "대각선 스캔에서, (x − dx, y)가 벽이고 (−dx, dy)로 갈 수 있는 칸, 또는 (x, y − dy)가 벽이고 (dx, −dy)로 갈 수 있는 칸.",
        SIDE_SCANS,
      ],
      never: [
        `가로 스캔에서, ${FORCED}`,
        "세로 스캔에서, 옆 스캔이 점프 포인트를 찾는 칸. 옆 스캔은 동쪽과 서쪽으로 갑니다.",
      ],
    },
    helpers:
      "`{isFree}(x, y)`, `{canStep}(x, y, dx, dy)`, `{isGoal}(x, y)`, `terrain(x, y)`, `width`, `height`를 쓸 수 있습니다. 맵 밖의 칸은 빈 칸이 아닙니다.",
    axes: "(0, 0)은 왼쪽 위 칸이고, y는 아래로 갈수록 커집니다.",
    limit: (percent) => `통과하려면 모든 맵을 합쳐 확장한 노드 수가 기준 탐색의 ${percent}% 이하여야 합니다.`,
  },
  loading: (percent) => `Python을 불러오는 중… ${percent}%`,
  starting: "Python을 시작하는 중…",
  running: "실행하는 중…",
  testing: (number, count) => `맵 ${count}개 중 ${number}번째를 테스트하는 중…`,
  shrinking: (size) => `실패하는 더 작은 맵을 찾는 중: ${size}…`,
  outdated: "이 결과가 나온 뒤 코드를 고쳤습니다. 실행이나 테스트를 다시 누르세요.",
  passed: (count) => `맵 ${count}개를 모두 통과했습니다.`,
  failed: (number, count) => `맵 ${count}개 중 ${number}번째에서 실패했습니다.`,
  cannotRun: "코드에 오류가 있어 테스트를 멈췄습니다.",
  smallest: (size) => `실패하는 맵 가운데 찾아낸 가장 작은 것은 ${size}입니다.`,
  tooMany: (percent) => `모든 맵에서 맞지만, 확장한 노드 수가 기준 탐색의 ${percent}% 이하여야 합니다.`,
  expandedInAll: (own, ours, percent) =>
    `모두 합쳐 내 탐색은 노드 ${own}개를, 기준 탐색은 ${ours}개를 확장했습니다(${percent}%).`,
  allConsistent: "휴리스틱이 모든 맵에서 허용 가능하고 일관적입니다.",
  someInconsistent: "휴리스틱이 모든 맵에서 허용 가능하지만, 늘 일관적이지는 않습니다.",
  onLargerMaps: (hint) => `더 큰 맵에서: ${hint}`,
  checkedAs: (method) => `로그를 ${method} 기준으로 검사합니다.`,
  thisMap: "이 맵에서:",
  foundMap: "테스트가 찾아낸 맵입니다.",
  home: "내 맵으로 돌아가기",
  jumpsRight: "모든 스캔이 맞습니다.",
  consistent: "휴리스틱이 허용 가능하고 일관적입니다.",
  inconsistent: "휴리스틱이 허용 가능하지만 일관적이지 않습니다. 그래서 A*가 닫힌 노드를 다시 열어야 할 수 있습니다.",
  overestimates: (count) => `휴리스틱이 허용 가능하지 않습니다. 빨갛게 칠한 ${count}칸에서 과대평가합니다.`,
  comparison: (name, own, ours) => `A*는 내 휴리스틱으로 노드 ${own}개를, ${name} 거리로 ${ours}개를 확장합니다.`,
  sameCost: (cost) => `두 경로의 비용은 모두 ${cost}입니다.`,
  higherCost: (own, ours) => `내 경로의 비용은 ${own}이고, 최단 경로의 비용은 ${ours}입니다.`,
  atLine: (line) => `${line}번째 줄:`,
  outputLine: (line) => `출력의 ${line}번째 줄:`,
  showLine: (line) => `${line}번째 줄로 가기`,
  inCall: (call) => `${call} 호출에서 일어났습니다.`,
  timeOut: (seconds) => `${seconds}초가 지나도 끝나지 않아 중지했습니다.`,
  flood: (megabytes) => `${megabytes} MB 넘게 출력해서 중지했습니다.`,
  memory: (megabytes) => `메모리를 ${megabytes} MB 넘게 쓰려고 해서 중지했습니다.`,
  tooSlow: (seconds) => `모든 맵을 합쳐 ${seconds}초 넘게 걸려서 중지했습니다.`,
  noFunction: (name) => `코드에 ${name} 함수가 없습니다.`,
  noCells: (cost) => `아무 칸도 출력하지 않았지만, 비용이 ${cost}인 경로가 있습니다.`,
  noReadableCells: (cost) =>
    `출력에서 칸을 찾지 못했지만, 비용이 ${cost}인 경로가 있습니다. 칸마다 x y를 한 줄씩 출력하세요.`,
  badEstimate: (call, value) => `${call}의 반환값은 ${value}입니다. 0 이상의 수를 돌려주어야 합니다.`,
  badJump: (call, value) =>
    `${call}의 반환값은 ${value}입니다. 정수 두 개의 쌍을 돌려주거나, 아무것도 돌려주지 않아야 합니다.`,
  nothing: "없음",
  returned: (call, value) => `${call}의 반환값은 ${value}입니다.`,
  shouldStop: (cell) => `이 스캔은 ${cell}에서 멈춰야 합니다.`,
  shouldFindNothing: "이 스캔은 아무것도 돌려주지 않아야 합니다.",
  finds: {
    goal: "그 칸이 목표입니다.",
    forced: (neighbour, wall) => `${wall}의 벽 때문에 그 칸에는 강제 이웃 ${neighbour}이 생깁니다.`,
    side: (cell) => `그 칸에서 시작한 옆 스캔이 ${cell} 칸을 찾습니다.`,
  },
  mistakes: {
    early: (cell) => `${cell} 칸은 목표가 아니고, 강제 이웃도 없고, 옆 스캔이 찾는 것도 없습니다.`,
    blocked: (cell) => `스캔은 ${cell} 다음에서 막힙니다.`,
    offLine: (cell) => `${cell} 칸은 이 스캔이 나아가는 선 위에 있지 않습니다.`,
  },
  output: (lines) => `출력 (${lines}줄)`,
  rules: {
    title: "규칙",
    algorithm: "알고리즘",
    any: "자동 판별",
    costs: "걸음 비용",
    terrain: "지형이 있는 맵에서 테스트",
  },
  programs: {
    title: "내 코드와 파일",
    saved: "코드는 입력하는 대로 이 브라우저에 저장됩니다.",
    create: "새로 만들기",
    open: "파일 열기",
    download: "내려받기",
    link: "링크 복사",
    linkNote: "링크에는 코드와 규칙, 맵이 들어 있습니다. 코드는 누군가 실행이나 테스트를 눌러야만 실행됩니다.",
    example: (method) => `예제: ${method}`,
    fromLink: "링크에서 가져옴",
  },
};
