// Answer a choice question.

import { refuse } from "../../engine/problem.ts";
import { seeded, shuffled } from "../../scene/random.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Choice } from "../format/block.ts";
import { BLANK, RIGHT, type Task } from "./task.ts";

export const letterOf = (place: number): string => String.fromCharCode(65 + (place % 26));

/** A seed gives the choices another order. */
export function choice(listed: Choice[], scene: Scene | undefined, seed?: number): Task {
  // The editor adds an answer blank, and it may stay so.
  const written = listed.filter(({ text }) => text !== "");
  if (written.length < 2 || written.filter(({ isRight }) => isRight).length !== 1)
    refuse({ code: "unsuited", why: "choices" });
  const choices = seed === undefined ? written : shuffled(written, seeded(seed));
  const right = choices.findIndex(({ isRight }) => isRight);
  return {
    scene,
    marks: [],
    ask: () => "",
    input: { kind: "choice", choices },
    difficulty: 0,
    key: {
      answer: { ...BLANK, numbers: [right] },
      say: () => `${letterOf(right)}: ${choices[right]?.text}`,
      marks: [],
    },
    grade({ numbers: [given] }) {
      const chosen = choices[given ?? -1];
      return {
        ...RIGHT,
        result: chosen ? (chosen.isRight ? "right" : "wrong") : "unfinished",
        say: () => chosen?.why ?? "",
      };
    },
  };
}
