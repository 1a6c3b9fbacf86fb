// Mark the tiles of a Bresenham line.

import { refuse } from "../../engine/problem.ts";
import type { Cell } from "../../engine/types.ts";
import { lineOf, sayLineStep } from "../../parts/sums.ts";
import { openBoard, sameCell } from "../../scene/board.ts";
import { sceneOf } from "../../scene/scene.ts";
import { xy } from "../../text/format.ts";
import { mark } from "../../view/marks.ts";
import { BLANK, has, type Kind, listed, pictureOf, RIGHT, wrong } from "./task.ts";

export const line: Kind = {
  size: [9, 6],
  step: 0,
  difficulty: 7,
  place({ scene }, random) {
    const anyCell = (): Cell => [random(scene.board.width), random(scene.board.height)];
    return { scene: { ...scene, start: anyCell(), goal: anyCell() } };
  },
  make({ scene: { board, start, goal, look } }) {
    const [from, to] = look?.line ?? [start, goal];
    const whole = lineOf(from, to);
    const { long, short, steps } = whole;
    const tiles = steps.slice(0, -1).map(({ tile }) => tile);
    if (tiles.length === 0) refuse({ code: "unsuited", why: "no-line" });
    const axis = Math.abs(to[0] - from[0]) === long ? 0 : 1;
    const truth = mark("thread", "asked", from, to);
    return {
      scene: pictureOf(sceneOf(openBoard(board.width, board.height), from, to)),
      marks: [],
      ask: (words) => words.line.ask(xy(from), xy(to)),
      rules: (words) => words.line.rule,
      input: { kind: "cells" },
      // A straight or a diagonal line takes no thought.
      difficulty: short === 0 || short === long ? 0 : long,
      key: {
        answer: { ...BLANK, cells: tiles },
        say: () => listed(tiles),
        marks: [mark("tile", "good", ...tiles), truth],
      },
      grade(answer) {
        const cells = answer.cells.filter((cell) => !sameCell(cell, from) && !sameCell(cell, to));
        const extras = cells.filter((cell) => !has(tiles, cell));
        const rivalOf = (tile: Cell): Cell | undefined => extras.find((cell) => cell[axis] === tile[axis]);
        const index = steps.findIndex(({ tile }) => rivalOf(tile) || (has(tiles, tile) && !has(cells, tile)));
        const tile = steps[index]?.tile;
        const [stray] = extras;
        if (tile)
          return wrong(
            (words) => sayLineStep(words, whole, index),
            truth,
            mark("frame", "hint", tile),
            mark("cross", "bad", rivalOf(tile)),
          );
        return stray ? wrong((words) => words.line.stray(xy(stray)), mark("cross", "bad", stray)) : RIGHT;
      },
    };
  },
};
