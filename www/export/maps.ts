// A map as text. Each format reads back through `Grid.parse`.

import type { Cell } from "../engine/types.ts";
import { FLOOR, valueAt, valuesOf } from "../scene/board.ts";
import { goalsOf, type Scene } from "../scene/scene.ts";

/** One string a row. `symbols` has one for each cell value. */
function rowsOf({ board }: Scene, symbols: string, separator = ""): string[] {
  const row = (_: unknown, y: number): string =>
    Array.from(valuesOf(board, y, y + 1), (value) => symbols[value]).join(separator);
  return Array.from({ length: board.height }, row);
}

const TYPED = "#.23456789";
const MATRIX = "1000000000";

function typed(scene: Scene): string[] {
  const rows = rowsOf(scene, TYPED);
  const notes: string[] = [];
  const lettered = new Set<string>();
  const mark = (name: string, letter: string, [x, y]: Cell): void => {
    const isFree = valueAt(scene.board, [x, y]) === FLOOR && !lettered.has(`${[x, y]}`);
    lettered.add(`${[x, y]}`);
    if (isFree) rows[y] = `${rows[y]?.slice(0, x)}${letter}${rows[y]?.slice(x + 1)}`;
    else notes.push(`${name}: ${x}, ${y}`);
  };
  mark("start", "S", scene.start);
  for (const goal of goalsOf(scene)) mark("goal", "G", goal);
  return [...notes, ...rows];
}

function movingAi(scene: Scene): string[] {
  return [
    "type octile",
    `height ${scene.board.height}`,
    `width ${scene.board.width}`,
    "map",
    ...rowsOf(scene, "@........."),
  ];
}

function json(scene: Scene): string[] {
  const rows = rowsOf(scene, MATRIX, ",").map((row) => `    [${row}]`);
  return [
    "{",
    `  "start": [${scene.start.join(", ")}],`,
    `  "goal": [${scene.goal.join(", ")}],`,
    ...(scene.otherGoals ? [`  "goals": ${JSON.stringify(goalsOf(scene))},`] : []),
    `  "rows": [`,
    rows.join(",\n"),
    "  ]",
    "}",
  ];
}

function cArray(scene: Scene): string[] {
  const { width, height } = scene.board;
  return [
    `const unsigned char level_cells[${height}][${width}] = {`,
    ...rowsOf(scene, MATRIX, ",").map((row) => `  {${row}},`),
    "};",
  ];
}

export const MAP_FORMATS = {
  typed: { extension: "txt", lines: typed },
  movingAi: { extension: "map", lines: movingAi },
  csv: { extension: "csv", lines: (scene: Scene): string[] => rowsOf(scene, MATRIX, ",") },
  json: { extension: "json", lines: json },
  cArray: { extension: "h", lines: cArray },
};

export type MapFormat = keyof typeof MAP_FORMATS;

export function writeMap(scene: Scene, format: MapFormat): string {
  return `${MAP_FORMATS[format].lines(scene).join("\n")}\n`;
}
