// Mark the jump points that one node's scans find.

import { lineBetween } from "../../engine/grid.ts";
import { refuse } from "../../engine/problem.ts";
import type { Cell } from "../../engine/types.ts";
import { whyItGoesOn, whyItStops } from "../../parts/scans.ts";
import { expansionsOf, withSearchAt } from "../../player/at-once.ts";
import { flattened, sameCell } from "../../scene/board.ts";
import { arrowsOf, xy } from "../../text/format.ts";
import { mark } from "../../view/marks.ts";
import { DIRECTIONS } from "../../view/nodes.ts";
import {
  BLANK,
  type Grade,
  has,
  type Kind,
  listed,
  pictureOf,
  RIGHT,
  specOf,
  stepOf,
  withSpec,
  wrong,
} from "./task.ts";

export const jumps: Kind = {
  size: [9, 7],
  step: 0,
  difficulty: 3,
  make({ scene: own, cell }) {
    const scene = withSpec({ ...own, board: flattened(own.board) }, { algorithm: "jps" });
    const order = expansionsOf(scene);
    const named = order.findIndex((each) => sameCell(each, cell ?? scene.look?.select));
    if (cell && named < 0)
      refuse({ code: "bad-value", name: "cell", expected: "a node that Jump Point Search expands" });
    const step = named >= 0 ? named : stepOf(scene, order, 2, 0);
    const { at, node, probes } = withSearchAt(
      scene,
      step + 1,
      ({ stepReport }) => stepReport ?? refuse({ code: "unsuited", why: "no-step" }),
    );
    const scans = probes.filter(({ kind }) => kind === "scan");
    const finds = scans.filter(({ effect }) => effect);
    const points = finds.map(({ to }) => to);
    const gradeExtra = (extra: Cell): Grade => {
      const cross = mark("cross", "bad", extra);
      const side = probes.find(({ kind, to }) => kind === "side-scan" && sameCell(to, extra) && !sameCell(to, at));
      const passing = scans.find(({ to }) => has(lineBetween(at, to).slice(1), extra));
      const offsets = [extra[0] - at[0], extra[1] - at[1]] as const;
      const isInLine = offsets.includes(0) || Math.abs(offsets[0]) === Math.abs(offsets[1]);
      const direction = DIRECTIONS.findIndex(
        (each) => isInLine && sameCell(each, [Math.sign(offsets[0]), Math.sign(offsets[1])]),
      );
      const short = scans.find((scan) => scan.direction === direction);
      if (passing) {
        const { say, marks } = whyItGoesOn(scene, passing, extra);
        return wrong(say, mark("dashes", "hint", at, passing.to), ...marks, cross);
      }
      if (side && has(points, side.from))
        return wrong(
          (words) => words.jumps.sideOnly(xy(extra), xy(side.from)),
          mark("arrow", "hint", at, side.from, extra),
          cross,
        );
      if (short)
        return wrong(
          (words) => words.jumps.short(xy(extra), xy(short.to)),
          mark("dashes", "hint", at, short.to),
          cross,
        );
      return wrong((words) => words.jumps.unscanned(xy(extra), xy(at)), cross);
    };
    return {
      scene: pictureOf(scene),
      marks: [mark("frame", "asked", at), mark("arrow", "asked", ...(node.parent ? [node.parent, at] : []))],
      ask: (words) =>
        node.parent ? words.jumps.ask(xy(at), xy(node.parent), arrowsOf(node.directions ?? 0)) : words.jumps.askStart,
      rules: (words) => `${words.jumps.goal} ${words.rules.diagonals[specOf(scene).diagonal ?? "no-corner-cutting"]}`,
      input: { kind: "cells" },
      difficulty: points.length,
      key: {
        answer: { ...BLANK, cells: points },
        say: () => listed(points),
        marks: [...points.map((point) => mark("thread", "good", at, point)), mark("disc", "good", ...points)],
      },
      grade({ cells }) {
        const extra = cells.find((each) => !has(points, each));
        if (extra) return gradeExtra(extra);
        const missed = finds.find(({ to }) => !has(cells, to));
        if (!missed) return RIGHT;
        const { say, marks } = whyItStops(scene, missed, probes);
        return wrong(
          (words) => `${words.jumps.missed(xy(missed.to))} ${say(words)}`,
          ...marks,
          mark("frame", "bad", missed.to),
        );
      },
    };
  },
};
