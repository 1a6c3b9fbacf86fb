// Predict mode: the user clicks the node that they think comes next.

import type { Ranked } from "../../engine/run.ts";
import type { Cell } from "../../engine/types.ts";
import { sameCell } from "../../scene/scene.ts";
import { xy } from "../../text/format.ts";
import { keyOf, sayTake } from "../../text/sentences.ts";
import type { Shell } from "../shell.ts";

export interface Judgement {
  /** Nothing once the search is over. */
  isRight?: boolean;
  message: string;
}

function judge({ session, text: { predict } }: Shell, guess: Cell, next: Ranked): string {
  const pane = session.activePane;
  const { node: first, otherNode } = pane.inspect(guess);
  const node = [first, otherNode].find((each) => each?.fromGoal === next.node.fromGoal);
  const cell = xy(guess);
  if (sameCell(guess, next.at)) return predict.right(cell);
  const waits = [first, otherNode].some((each) => each !== node && each?.state === "open");
  if (node?.state !== "open" && waits) return predict.otherEnd(cell);
  if (node?.state !== "open") return node ? predict.closed(cell) : predict.notOpen(cell);
  if (!pane.isBestFirst) return pane.traits.queue === "stack" ? predict.deeper(cell) : predict.later(cell);
  return (Math.abs(node.f - next.node.f) <= 1e-9 * next.node.f ? predict.tied : predict.higher)(
    cell,
    ...keyOf(pane, node),
  );
}

/** Judges a guess, and then takes the step, so that the user sees what happens. */
export async function guess(shell: Shell, cell: Cell): Promise<Judgement> {
  const { session } = shell;
  if (session.player.position.byWork) await session.player.setPace(false);
  await session.player.seek(session.player.step);
  const pane = session.activePane;
  const [next] = pane.ending ? [] : pane.openList(1);
  if (!next) return { message: shell.text.predict.over };
  const judgement = judge(shell, cell, next);
  await session.player.stepBy(1);
  return { isRight: sameCell(cell, next.at), message: `${judgement} ${sayTake(shell.text, pane)}` };
}
