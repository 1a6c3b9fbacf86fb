// What the app says about files, in Korean. The translation is model-made.

import { num } from "../../text/format.ts";
import { ko as figure, place } from "../../text/ko.ts";
import { type files as english, isLines, meaningName } from "./files.en.ts";

const READ_AS = { wall: "벽으로", floor: "바닥으로", start: "출발점으로", goal: "목표점으로", terrain: "비용으로" };

export const files: typeof english = {
  problems: {
    ...figure.problems,
    "bad-header": ({ line, name }) => `${line}행: 헤더에 올바른 ${name} 값이 없습니다.`,
    "map-type": ({ line, found }) => `${line}행: “${found}” 형식은 읽을 수 없습니다. “octile”만 읽습니다.`,
    "row-count": ({ line, found, expected }) => `${line}행: 헤더에는 ${expected}줄이라고 적혀 있지만 ${found}줄입니다.`,
    brackets: (facts) => `${place(facts)} 괄호가 하나의 표를 이루지 않습니다.`,
    "no-trips": () => "이 맵에는 맞닿은 바닥 칸이 없어 겨룰 구간이 없습니다.",
    "bad-scenario": ({ line }) => `${line}행: 시나리오 한 줄에는 값이 아홉 개 있어야 합니다.`,
    "not-utf8": () => "UTF-8 텍스트 파일이 아닙니다. UTF-8로 저장한 뒤 다시 여세요.",
    "bad-image": () => "이미지를 읽을 수 없거나 6,400만 픽셀을 넘습니다.",
    "bad-yaml": () => "로봇 맵의 YAML 파일이 아닙니다. image, occupied_thresh, free_thresh 값이 있어야 합니다.",
    "unknown-setting": ({ name }) => `“${name}” 설정은 없습니다.`,
    "lesson-too-long": ({ limit }) => `강의는 ${limit / 1000},000자까지입니다.`,
    "too-many-blocks": ({ limit }) => `강의 하나에 그림과 연습 문제는 ${limit}개까지입니다.`,
    "block-too-large": ({ limit }) => `여기에 쓰기에는 맵이 너무 큽니다. 한 변은 ${limit}칸까지입니다.`,
    unsuited: ({ why }) =>
      ({
        "no-path": "이 문제에는 출발점에서 목표점까지 경로가 있는 맵이 필요합니다.",
        "no-step": "탐색이 너무 짧거나, 그 단계에서 새로 찾는 것이 없습니다.",
        "no-parent": "이 문제에는 칸 하나와, 그 칸으로 한 걸음에 갈 수 있는 이웃이 필요합니다.",
        "one-way": "이 문제에는 한쪽 끝에서만 진행하는 탐색이 필요합니다.",
        "plain-search":
          "문제에는 목표점 하나와 한 칸짜리 유닛만 쓸 수 있습니다. 걷기, 플로 필드, 가장 가까운 칸, 지형 배율은 쓸 수 없습니다.",
        "any-angle": "이 문제에는 격자를 따라 움직이는 탐색이 필요합니다. Theta*와 웨이포인트는 쓸 수 없습니다.",
        landmarks: "랜드마크의 H는 손으로 계산할 수 없습니다. 다른 휴리스틱을 고르세요.",
        choices: "객관식에는 보기가 둘 이상 있고 그중 하나만 정답으로 표시되어야 합니다.",
        quote: "{cost} 같은 인용은 본문에서만 쓸 수 있습니다. 여기에는 숫자를 직접 적으세요.",
        "no-line": "직선의 두 끝 사이에 타일이 하나 이상 있어야 합니다.",
      })[why],
    "lab-map-too-large": ({ limit }) => `코드는 ${limit} × ${limit}칸 이하의 맵에서 실행합니다. 더 작은 맵을 고르세요.`,
    "jump-on-terrain": () => "jump 함수는 지형이 없는 맵에서만 씁니다. 벽만 있는 맵을 고르세요.",
    "no-python": () =>
      "Python은 13 MB여서 파일 하나에 넣을 수 없습니다. 여기서는 JavaScript를 쓰거나, 웹사이트에서 Pathscope를 여세요.",
    "code-too-long": ({ limit }) => `프로그램은 ${num(limit)}자까지 쓸 수 있습니다.`,
    "other-language": () =>
      "코드 실습실은 Python과 JavaScript만 실행합니다. 다른 언어는 프로그램을 직접 실행한 뒤, 그 출력을 검사 패널에 붙여 넣으세요.",
    "no-interpreter": ({ reason }) => `이 브라우저에서 코드를 실행하지 못했습니다(${reason}). 코드는 그대로 있습니다.`,
    "bad-hand-in": () => "제출 파일이 아니거나 손상된 파일입니다.",
    "other-lesson": ({ title }) => `지금 이 강의의 문제에 대한 답이 하나도 없습니다. “${title}”에서 저장한 파일입니다.`,
    "too-many-files": ({ limit }) => `폴더에 파일이 ${limit}개보다 많습니다. 더 작은 폴더나 필요한 파일만 놓으세요.`,
    "missing-file": ({ file }) => `이 페이지 옆에서 ${file} 파일을 가져오지 못했습니다.`,
    "needs-image": ({ file }) => `이 파일은 ${file} 파일의 설명일 뿐입니다. 두 파일을 함께 여세요.`,
    packed: ({ format }) => `맵이 아니라 ${format} 파일입니다. 먼저 압축을 풀거나 맵을 내보내세요.`,
    "not-a-map": ({ format }) => `이 ${format}에는 맵이 없습니다. 칸으로 된 표도, Tiled나 LDtk 레벨도 아닙니다.`,
    syntax: (facts) => `${place(facts)} 올바른 ${facts.format} 형식이 아닙니다.`,
    damaged: ({ format }) => `${format} 파일이 잘렸거나 손상되었습니다.`,
    "no-layer": ({ format }) => `이 레벨에는 ${format === "LDtk" ? "IntGrid" : "타일"} 레이어가 없습니다.`,
    "bad-layer": ({ name }) => `“${name}” 레이어가 손상되었거나 적힌 크기와 다릅니다.`,
    orientation: ({ found }) => `${found} 맵입니다. 정사각형 칸만 탐색할 수 있습니다.`,
    "level-elsewhere": ({ file }) => `이 레벨은 따로 저장되어 있습니다. ${file} 파일을 여세요.`,
    "no-width": ({ count }) => `${num(count)}칸짜리 목록의 너비를 알 수 없습니다. “width” 값을 넣어 주세요.`,
    elided: ({ line }) =>
      `${line}번째 줄: “...” 자리의 칸이 생략되어 있습니다. numpy는 print(grid.tolist()), pandas는 print(frame.to_csv())로 전부 출력하세요.`,
    "bad-quote": ({ source }) => `${source}: 그런 그림, 패널 또는 칸이 없습니다.`,
    "bad-formula": ({ reason }) => `수식에 오류가 있습니다. ${reason}`,
    "formula-too-long": ({ limit }) => `수식은 ${num(limit)}자까지 쓸 수 있습니다.`,
    "unclosed-block": () => "이 블록에는 닫는 줄이 없습니다. 백틱 세 개(```)만 있는 줄로 끝내세요.",
    "bad-fence": () => "블록은 줄 맨 앞의 백틱 세 개(```)로 시작해야 합니다.",
    "needs-colon": ({ name }) => `설정 이름 뒤에 콜론을 쓰세요. 예: “${name}: …”`,
    "unused-line": () => "이 줄은 설정도 맵의 행도 아니어서 아무에게도 보이지 않습니다.",
    "too-deep": ({ limit }) => `중첩이 ${limit}단계를 넘습니다.`,
    "too-many-elements": ({ limit }) => `XML 태그가 ${num(limit)}개를 넘습니다.`,
    "too-many-tiles": ({ limit }) => `모든 레이어의 타일이 ${num(limit)}개를 넘습니다.`,
    "too-many-symbols": ({ limit }) => `서로 다른 기호가 ${num(limit)}개를 넘습니다.`,
  },
  notes: {
    "guessed-meaning": ({ symbols, more, meaning }) =>
      `${symbols.map((symbol) => `“${symbol}”`).join(", ")}${more > 0 ? ` 외 ${num(more)}개` : ""} 기호를 ${READ_AS[meaningName(meaning)]} 읽었습니다.`,
    "guessed-layer": ({ name }) => `“${name}” 레이어를 벽으로 읽었습니다.`,
    "guessed-level": ({ name, count }) =>
      `맵 ${count}개 중 ${isLines(name) ? `${name}행` : `“${name}”`} 맵을 열었습니다.`,
    "guessed-width": ({ width }) => `너비가 적혀 있지 않아 ${width}칸으로 읽었습니다.`,
    "guessed-endpoints": ({ line, isRowFirst, isFromOne }) =>
      `${line}행의 좌표를 ${isRowFirst ? "행, 열" : "x, y"} 순서로${isFromOne ? ", 1부터 세어" : ""} 읽었습니다.`,
    "other-reading": ({ walls }) => `다음 기호를 벽으로 읽어도 맵이 됩니다: ${walls.join(", ")}.`,
    "may-be-path": ({ symbol }) =>
      `${symbol} 기호를 벽으로 읽었지만, 이 칸들이 시작과 목표를 잇습니다. 그려 넣은 경로일 수 있습니다.`,
    "missing-tileset": ({ file }) =>
      `벽을 표시하고 있을 수 있는 타일셋이 없습니다: ${file}. 그 파일이나 폴더를 페이지에 놓으세요.`,
    "unused-layers": ({ names, more }) =>
      `벽일 수도 있지만 벽으로 읽지 않은 것이 있는 레이어: ${names.join(", ")}${more > 0 ? ` 외 ${more}개` : ""}.`,
    "shaped-tiles": ({ names, more }) =>
      `충돌 도형이 있는 타일도 벽으로 읽은 레이어: ${names.join(", ")}${more > 0 ? ` 외 ${more}개` : ""}.`,
    "unread-templates": ({ names, more }) =>
      `벽이나 출발점, 목표가 들어 있을 수 있는 오브젝트 템플릿이 없습니다: ${names.join(", ")}${more > 0 ? ` 외 ${more}개` : ""}. 그 파일이나 폴더를 페이지에 놓으세요.`,
    "rounded-shapes": ({ layer }) => `“${layer}”의 도형이 격자에 맞지 않아 칸 단위로 맞췄습니다.`,
    "terrain-letters": () => "글자는 지형의 종류이고 비용은 파일에 없습니다. 모두 바닥으로 읽었습니다.",
    "skipped-labels": () => "가장자리의 연속된 숫자를 칸이 아니라 행과 열의 번호로 읽었습니다.",
    "skipped-frame": () => "맵을 둘러싼 선을 벽이 아니라 테두리로 읽었습니다.",
    water: () => "물을 벽으로 읽었습니다. 원래 형식에서는 물에서 물로 건널 수 있습니다.",
    "unknown-cells": () => "미확인 칸을 벽으로 읽었습니다.",
    "skipped-line": ({ line }) => `맵에 맞지 않는 ${line}행은 뺐습니다.`,
    "skipped-spaces": () => "공백을 칸이 아닌 여백으로 읽었습니다.",
    joined: ({ line }) => `${line}행 앞뒤의 줄을 하나의 맵으로 읽었습니다.`,
    "first-of-several": ({ symbol, count }) => `“${symbol}” 기호가 ${num(count)}칸에 있어 첫 칸을 썼습니다.`,
    "no-such-symbol": ({ symbol }) => `“${symbol}” 기호는 맵에 없습니다.`,
  },
  symbols: {
    title: "맵을 읽는 방법",
    change: "바꾸기",
    moreGuesses: (count) => `(추측 ${count}개 더)`,
    layer: "레이어",
    level: "레벨",
    allLayers: "벽으로 표시된 모든 것",
    choice: (name) => (isLines(name) ? `${name}행` : name || "이름 없음"),
    aliases: {
      " ": "공백",
      "": "빠진 칸",
      empty: "빈칸",
      water: "물",
      free: "빈 곳",
      unknown: "미확인",
      occupied: "장애물",
    },
    cells: (count) => `${num(count)}칸`,
    meaningOf: (symbol) => `${symbol}의 뜻`,
    choose: "고르세요…",
    meanings: { wall: "벽", floor: "바닥", start: "출발점", goal: "목표점" },
    terrain: (times) => `지형 ×${times}`,
    decide: "아래에서 뜻을 고르세요.",
    rarer: (count) => `드문 기호 ${count}개는 목록에 없습니다.`,
    swap: "벽과 바닥 맞바꾸기",
    restIsFloor: "나머지는 바닥으로",
  },
};
