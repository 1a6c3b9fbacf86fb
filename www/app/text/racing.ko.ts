// What the benchmark says, in Korean.

import type { racing as english } from "./racing.en.ts";

export const racing: typeof english = {
  race: {
    question: "이 맵에서는 무엇이 더 빠를까요?",
    map: (name, size) => `${name || "열려 있는 맵"}(${size})`,
    intro: (names, count, map) => `${map}에서 시드로 고른 구간 ${count}개로 겨룹니다: ${names}.`,
    run: "겨루기",
    wins: (name, times, other, map) => `${map}에서는 ${name} 쪽이 ${other}보다 전체 구간 합계로 ${times}배 빠릅니다.`,
    ties: (name, other, map) => `${map}에서는 ${name}, ${other}의 전체 구간 합계가 비슷합니다.`,
    timesOf: (name, total, typical, slowest) =>
      `${name}: 합계 ${total}, 보통 구간 ${typical}, 가장 느린 구간 ${slowest}.`,
    shorter: (name, length) => `약 ${length}칸보다 짧은 구간에서는 ${name} 쪽이 앞섭니다.`,
    longer: (name, length) => `약 ${length}칸보다 긴 구간에서는 ${name} 쪽이 앞섭니다.`,
    steady: "구간의 길이에 따라 순위가 바뀌지는 않습니다.",
    prepares: (name, time) => `${name}의 준비 시간은 ${time}입니다.`,
    ready: "준비 시간은 둘 다 1밀리초 미만입니다.",
    fails: (name, trips) => `${name} 쪽은 구간 ${trips}개에서 길을 찾지 못해 순위에서 뺐습니다.`,
    impossible: (trips) => `이 설정에서는 경로가 없는 구간이 ${trips}개 있습니다.`,
    method:
      "구간마다 예열한 뒤, 이 기기에서 번갈아 세 번 재어 가장 빠른 시간을 씁니다. 답은 시간의 합계로 정하고, 차이가 10% 이내면 동률입니다. 보통 구간은 중앙값입니다.",
  },
  benchmark: {
    title: "공개된 시나리오",
    intro: "Moving AI의 .map 파일과 .scen 파일을 여기에 놓으면 모든 시나리오를 브라우저에서 실행합니다.",
    choose: "파일 고르기",
    loaded: (name, rows, map) => `${name}: ${map}에서 실행할 시나리오 ${rows}개.`,
    stale: (rows) => `${rows}개는 벽이나 맵 밖에서 시작하거나 끝나서 건너뜁니다.`,
    otherMap: (name, size) => `파일에는 ${name}(${size})용이라고 적혀 있습니다.`,
    wrongMap: "대부분의 줄이 열려 있는 맵과 맞지 않습니다. 짝이 되는 .map 파일을 놓으세요.",
    rule: "공개된 길이는 대각선 비용 √2, 모서리 통과 금지, 지형 없음 기준이므로 같은 규칙으로 실행합니다.",
    algorithms: "알고리즘",
    rows: "시나리오",
    all: "전부",
    spread: (count) => `고르게 ${count}개`,
    run: "실행",
    optima: "최단 경로",
    total: "시간 합계",
    time: "보통 구간",
    slowest: "가장 느린 구간",
    expanded: "확장 수 중앙값",
    length: "경로 길이",
    micros: "마이크로초",
    nodes: "확장한 노드",
    anyAngle: (name) =>
      `${name} 쪽은 임의의 각도로 움직여 격자의 최단 경로보다 짧을 때가 많습니다. 여기서는 최단으로 셉니다.`,
    pick: "점을 클릭하면 그 쿼리를 볼 수 있습니다.",
    line: ".scen 파일의 줄 번호",
    trip: "구간 번호",
    watch: "보기",
    csv: "CSV 내보내기",
  },
};
