// The words around every lesson.

import type { Language } from "../text/language.ts";

const en = {
  contents: "Lessons",
  right: "Right.",
  wrong: "Not quite. Try another.",
  previous: "Previous",
  next: "Next",
  reset: "Reset the figure",
  editable:
    "Draw on the figure, or drag the start and the flag. The numbers in the text are for the map as it first appears.",
  walls: "Walls",
  wallShare: "Walls, %",
  expanded: "Nodes expanded",
  touched: "Cells touched",
};

export const LESSON_WORDS: Record<Language, typeof en> = {
  en,
  ko: {
    contents: "강의 목록",
    right: "정답입니다.",
    wrong: "아쉽네요. 다른 답을 골라 보세요.",
    previous: "이전",
    next: "다음",
    reset: "그림 되돌리기",
    editable: "그림에 벽을 그리거나 출발점과 깃발을 끌어 보세요. 본문의 숫자는 처음 맵 기준입니다.",
    walls: "벽 비율",
    wallShare: "벽 비율(%)",
    expanded: "확장한 노드",
    touched: "접근한 칸",
  },
};
