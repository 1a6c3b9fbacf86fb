// What the app says of looks and of sharing, in Korean. The translation is model-made.

import type { sharing as english } from "./sharing.en.ts";

export const sharing: typeof english = {
  look: {
    show: "표시",
    labels: "칸 안의 숫자",
    labelKinds: {
      auto: "확대하면 G, H, F",
      none: "없음",
      g: "G만",
      h: "모든 칸의 H",
      f: "F만",
      order: "확장 순서",
      all: "G, H, F",
    },
    kept: "숫자는 칸이 충분히 클 때 보입니다. 링크, 삽입 코드, 그림에 이 설정과 확대 범위가 그대로 담깁니다.",
    usual: "기본 표시로",
  },
  share: {
    tabs: { link: "링크", embed: "삽입", picture: "그림", files: "파일" },
    title: "제목",
    copy: "복사",
    copied: "복사했습니다.",
    linkCopied: "링크를 복사했습니다. 맵, 화면 구성, 현재 단계와 보기 설정이 들어 있습니다.",
    notCopied: "복사한 뒤에 내용이 바뀌었습니다. 복사를 다시 누르세요.",
    noLink: "링크를 만들지 못했습니다.",
    refused: "브라우저가 복사를 허용하지 않았습니다. 텍스트를 선택해 직접 복사하세요.",
    long: (length) => `링크가 ${length}자입니다. 2,000자에서 자르는 채팅도 있으니 장면 파일이 더 안전합니다.`,
    tooLong: "링크에 담기에는 장면이 너무 큽니다. 장면 파일은 크기 제한이 없습니다.",
    address: "Pathscope의 공개 주소",
    local:
      "공개 주소가 없으면 링크와 삽입 코드는 이 컴퓨터에서만 열립니다. dist 폴더를 웹 호스트에 올리면 주소가 생깁니다.",
    badAddress: "웹 주소가 아니어서 쓰지 않습니다.",
    needsAddress: "삽입 코드에 필요한 파일이 오프라인 사본에는 없습니다. 공개 주소를 입력하거나 그림으로 저장하세요.",
    besidePage: "내 페이지와 같은 폴더에 올리기",
    page: "HTML 파일 하나로",
    pageNote: "HTML 파일에는 그림이 통째로 들어 있어 메일로 보내거나 어디에든 올릴 수 있습니다.",
    unshown: (length) => `${length}자라 너무 길어 표시하지 않습니다. 복사를 누르세요.`,
    animatedSvg: "움직이는 SVG",
    qr: "링크의 QR 코드",
    sceneFile: "장면 파일 저장",
    flags: { autoplay: "자동 재생", controls: "조작 버튼", editable: "편집 허용" },
    panelsTitle: "패널",
    panels: { pseudocode: "의사 코드", queue: "열린 목록", reason: "설명", byte: "방향 바이트", chart: "그래프" },
    element: "엘리먼트",
    iframe: "iframe",
    pictureNote:
      "스크립트를 쓸 수 없는 사이트용입니다. PNG와 SVG는 현재 단계를, 나머지 둘은 전체 과정을 담습니다. 일부만 담으려면 먼저 확대하세요.",
    preview: "미리 보기",
    map: "맵",
    formats: { typed: "글자 맵", movingAi: "Moving AI .map", csv: "CSV", json: "JSON", cArray: "C 배열" },
    noEndpoints: (start, goal) =>
      `Moving AI, CSV, C 파일에는 출발점 ${start}, 목표점 ${goal} 정보가 담기지 않습니다. 글자 맵과 JSON에는 담깁니다.`,
    noTerrain: "지형은 글자 맵과 장면 파일에만 담깁니다. 다른 형식에서는 보통 바닥이 됩니다.",
    path: "경로(칸 목록)",
    noPath: "내보낼 경로가 없습니다.",
    scene: "전부",
  },
};
