// Pick the nodes that are expanded next.

import type { Ranked } from "../../engine/run.ts";
import type { Cell } from "../../engine/types.ts";
import { expansionsOf, withSearchAt } from "../../player/at-once.ts";
import { sameCell } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import { num, xy } from "../../text/format.ts";
import { hasOneOrder, judgeGuess, sayGuessRule } from "../../text/predicting.ts";
import { keyOf } from "../../text/sentences.ts";
import { mark, ordinal } from "../../view/marks.ts";
import {
  BLANK,
  closeUp,
  type Grade,
  type Kind,
  pictureOf,
  RIGHT,
  requireByHand,
  saySearch,
  specOf,
  stepOf,
  withSpec,
  wrong,
} from "./task.ts";

const USUAL_COUNT = 3;
/** Any wider, and a phone has room for only one number in a cell. */
const WIDEST_WITH_ALL = 9;

/** Any larger, and neither paper nor a phone has room for a number with its decimals. */
const LARGEST_READABLE = 12;

/** A small cell drops decimals, and unequal numbers would then look tied. */
function hasFractions(scene: Scene, steps: readonly number[]): boolean {
  const isFraction = (value: number): boolean => Math.abs(value - Math.round(value)) > 1e-6;
  return steps.some((step) =>
    withSearchAt(scene, step, (pane) => pane.openList(200).some(({ node }) => [node.g, node.f].some(isFraction))),
  );
}

function sayLowest(scene: Scene, count: number): string {
  return withSearchAt(scene, Infinity, (pane) => {
    const byRow = pane.openList(count + 4).toSorted((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    const facts = ({ at, node }: Ranked): string[] => [
      xy(at),
      ...(pane.hasOnlyG ? [] : ["G", num(node.g)]),
      ...keyOf(pane, node),
    ];
    return byRow.map((ranked) => facts(ranked).join("\u00a0")).join("; ");
  });
}

export const next: Kind = {
  size: [7, 5],
  step: 1,
  difficulty: 2,
  make({ scene, count = USUAL_COUNT }) {
    requireByHand(scene);
    const { isStrict, hasOnlyG, queue } = withSearchAt(scene, 0, (pane) => ({
      isStrict: hasOneOrder(pane),
      hasOnlyG: pane.hasOnlyG,
      queue: pane.traits.queue,
    }));
    const order = expansionsOf(scene);
    // Taking the start is no choice.
    const step = Math.max(stepOf(scene, order, 2, 1), 1);
    const due = order.slice(step, step + count);
    const nodes = withSearchAt(scene, step + due.length, (pane) => pane.openList(200).map(({ at }) => at));
    const view = closeUp(scene.board, [...order.slice(0, step + due.length), ...nodes]);
    const isWide = (view?.[2] ?? scene.board.width) > WIDEST_WITH_ALL;
    const isCrowded = Math.max(...(view?.slice(2) ?? [0])) > LARGEST_READABLE;
    const steps = due.map((_, at) => step + at);
    const isListed = queue === "lowest-f" && (isCrowded || hasFractions(scene, steps));
    const labels = queue !== "lowest-f" ? "order" : hasOnlyG ? "g" : isWide ? "f" : "all";
    const after = (picks: readonly Cell[]): Scene => {
      const own = withSpec(scene, { picks: [...order.slice(0, step), ...picks] });
      return pictureOf(own, Infinity, ["open", "closed", "parents"], labels, view);
    };
    const gradePick = (picks: readonly Cell[], cell: Cell): Grade =>
      withSearchAt(after(picks), Infinity, (pane) => {
        const [first] = pane.openList(1);
        const judgement = first && judgeGuess(pane, cell, first);
        if (!judgement || judgement.isRight) return { ...RIGHT, say: judgement?.say ?? RIGHT.say };
        return wrong(judgement.say, mark("frame", "bad", cell), mark("frame", "hint", first.at));
      });
    const keys = due.map((cell, at) =>
      withSearchAt(scene, step + at, (pane) => {
        const [first, ...rest] = pane.openList(8);
        const tied = rest.filter((other) => first && judgeGuess(pane, other.at, first).isRight).map(({ at }) => at);
        return `${[cell, ...tied].map(xy).join(" / ")} ${first ? keyOf(pane, first.node).join(" = ") : ""}`;
      }),
    );
    return {
      scene: after([]),
      sceneAfter: ({ cells }) => after(cells),
      marks: [],
      ask: (words) => words.next.ask(words.methods[specOf(scene).algorithm], step, due.length),
      rules: (words) => `${withSearchAt(scene, 0, (pane) => sayGuessRule(words, pane))} ${saySearch(words, scene)}`,
      factsAfter: ({ cells }) => {
        const lowest = isListed && sayLowest(after(cells), count);
        return (words) => (lowest ? words.next.lowest(lowest) : "");
      },
      input: { kind: "sequence", count: due.length, letter: hasOnlyG ? "G" : "F" },
      // Picks that do not follow on from the one before are the hard ones.
      difficulty:
        due.filter(([x, y], at) => {
          const [lastX, lastY] = order[step + at - 1] as Cell;
          return Math.max(Math.abs(x - lastX), Math.abs(y - lastY)) > 1;
        }).length +
        10 * (count - due.length),
      key: {
        answer: { ...BLANK, cells: due },
        say: (words) => `${keys.join(" → ")}. ${!isStrict && keys.join().includes("/") ? words.next.ties : ""}`,
        marks: due.map((cell, at) => ordinal(at, cell)),
      },
      grade({ cells }) {
        let grade = RIGHT;
        for (const [at, cell] of cells.slice(0, due.length).entries()) {
          grade = gradePick(cells.slice(0, at), cell);
          if (grade.result === "wrong" || (sameCell(cell, order.at(-1)) && sameCell(cell, scene.goal))) return grade;
        }
        return cells.length < due.length ? { ...grade, result: "unfinished" } : grade;
      },
    };
  },
};
