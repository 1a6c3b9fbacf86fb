// Fill in G, H and F for the successors of a node.

import { refuse } from "../../engine/problem.ts";
import type { ProbeReport } from "../../engine/run.ts";
import type { Cell, SearchNode } from "../../engine/types.ts";
import { sumOfEstimate } from "../../parts/sums.ts";
import { expansionsOf, withSearchAt } from "../../player/at-once.ts";
import type { Pane } from "../../player/pane.ts";
import { sayF, weighted } from "../../text/facts.ts";
import { num, xy } from "../../text/format.ts";
import { label, mark } from "../../view/marks.ts";
import {
  BLANK,
  closeUp,
  type Kind,
  pictureOf,
  RIGHT,
  requireByHand,
  type Say,
  saySearch,
  stepOf,
  wrong,
} from "./task.ts";

const USUAL_COUNT = 3;
/** One decimal is enough, also where rounded numbers were added. */
const TOLERANCE = 0.1;

interface Row {
  cell: Cell;
  /** G, then H and F. */
  entries: { letter: string; value: number; sum: Say }[];
}

function rowOf(pane: Pane, { to: cell, from, parent = from }: ProbeReport, goal: Cell): Row {
  const { g, h, f } = pane.inspect(cell).node as SearchNode;
  const before = pane.inspect(parent).node?.g ?? 0;
  const [ofG, ofH] = pane.traits.weights;
  const { spec, traits } = pane;
  const total = sayF(pane, { g, h, f });
  const entries: Row["entries"] = [
    { letter: "G", value: g, sum: ({ costs }) => costs.g(xy(parent), num(before), num(g - before), num(g)) },
    { letter: "H", value: h, sum: (words) => sumOfEstimate(words, spec, traits.heuristic, cell, goal, h) },
    {
      letter: "F",
      value: f,
      sum: () => `F = ${weighted(ofG, g)} + ${weighted(ofH, h)} ${total.startsWith("≈") ? "" : "= "}${total}.`,
    },
  ];
  return { cell, entries: pane.hasOnlyG ? entries.slice(0, 1) : entries };
}

export const costs: Kind = {
  size: [7, 5],
  step: 2,
  difficulty: 0,
  make({ scene, count = USUAL_COUNT }) {
    requireByHand(scene);
    const order = expansionsOf(scene);
    const step = stepOf(scene, order, 2, 1);
    const at = order[step] as Cell;
    const all = withSearchAt(scene, step + 1, (pane) => {
      if (pane.traits.heuristic === "landmarks") refuse({ code: "unsuited", why: "landmarks" });
      const probes = pane.stepReport?.probes.filter(({ effect }) => effect === "added" || effect === "improved") ?? [];
      return probes.map((probe) => rowOf(pane, probe, scene.goal));
    });
    const rows = all.slice(0, count);
    const columns = rows[0]?.entries.map(({ letter }) => letter) ?? refuse({ code: "unsuited", why: "no-step" });
    const cells = rows.map(({ cell }) => cell);
    const entries = rows.flatMap(({ entries }) => entries);
    const isWhole = entries.every(({ value }) => Number.isInteger(value));
    const gOfNode = withSearchAt(scene, step, (pane) => pane.inspect(at).node?.g ?? 0);
    return {
      scene: pictureOf(scene, step, ["open", "closed"], "g", closeUp(scene.board, [at, ...cells], 2)),
      marks: [mark("frame", "asked", at), ...cells.map((cell) => label("?", "own", cell))],
      ask: (words) => words.costs.ask(xy(at), num(gOfNode), words.list(columns)),
      rules: (words) => `${saySearch(words, scene)} ${isWhole ? "" : words.costs.decimals}`,
      input: { kind: "table", rows: cells, columns },
      difficulty: count - rows.length,
      key: {
        answer: { ...BLANK, numbers: entries.map(({ value }) => Number(value.toFixed(2))) },
        say: () =>
          rows
            .map(
              (row) => `${xy(row.cell)}: ${row.entries.map((each) => `${each.letter} ${num(each.value)}`).join(", ")}`,
            )
            .join("; "),
        marks: [],
      },
      grade({ numbers }) {
        if (entries.some((_, index) => typeof numbers[index] !== "number"))
          return { ...RIGHT, result: "unfinished", say: (words) => words.costs.unfinished };
        const first = entries.findIndex(
          ({ value }, index) => !(Math.abs((numbers[index] ?? Number.NaN) - value) <= TOLERANCE),
        );
        const row = rows[Math.floor(first / columns.length)];
        if (!row) return RIGHT;
        const steps = row.entries.slice(0, (first % columns.length) + 1);
        const say: Say = (words) =>
          `${words.costs.wrong(steps.at(-1)?.letter ?? "", xy(row.cell))} ${steps.map(({ sum }) => sum(words)).join(" ")}`;
        return wrong(say, mark("frame", "bad", row.cell));
      },
    };
  },
};
