// Runs inside QuickJS before a student's JavaScript. It gives that code its helpers, and the worker the object `pathscope`.

import type { Calls } from "../../runner.ts";
import { inspect } from "./inspect.ts";
import { NodeLike } from "./node.ts";

/** The worker defines it. */
declare const hostWrite: (stream: "output" | "errors", text: string) => void;

/** The bit of a direction byte for each step, at 3 × (dy + 1) + (dx + 1). */
const BITS = [0x80, 0x01, 0x02, 0x40, 0, 0x04, 0x20, 0x10, 0x08];

function helpersOf({ width, height, values, legalSteps, goal }: Calls): object {
  const terrain = (x: number, y: number): number => (x >= 0 && x < width && values[y * width + x]) || 0;
  const isFree = (x: number, y: number): boolean => terrain(x, y) > 0;
  const canStep = (x: number, y: number, dx: number, dy: number): boolean =>
    isFree(x, y) && Math.abs(dx) <= 1 && ((legalSteps[y * width + x] ?? 0) & (BITS[3 * dy + dx + 4] ?? 0)) > 0;
  const isGoal = (x: number, y: number): boolean => x === goal[0] && y === goal[1];
  return { width, height, terrain, isFree, canStep, isGoal };
}

/** The form that `RunResult.answers` describes. */
function answerText(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value === "number") return value === Infinity ? "inf" : `${value}`;
  const isCell = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
  return isCell ? value.join(" ") : `?${inspect(value, true).slice(0, 80)}`;
}

let node: NodeLike;
let calls: Calls | undefined;
let studentFunction: ((...all: unknown[]) => unknown) | undefined;
let answers: string[] | undefined;

const pathscope = {
  begin(input: string, asked: Calls | undefined): void {
    node = new NodeLike(input, hostWrite);
    calls = asked;
    Object.assign(globalThis, node.globals, asked && helpersOf(asked));
  },
  /** The text of a module such as `node:fs`. */
  moduleText(name: string): string {
    const call = `const all = require(${JSON.stringify(name)});`;
    const names = Object.keys(node.moduleNamed(name) ?? {});
    return names.length > 0 ? `${call} export default all; export const { ${names} } = all;` : call;
  },
  runNextTask: (): boolean => node.runNextTask(),
  take(found: typeof studentFunction): void {
    studentFunction = found;
  },
  /** It returns whether the code has the function. */
  callAll(): boolean {
    if (!calls || !studentFunction) return false;
    const { name, goal, all } = calls;
    answers = [];
    for (const numbers of all)
      answers.push(answerText(name === "h" ? studentFunction(...numbers, [...goal]) : studentFunction(...numbers)));
    return true;
  },
  ending: (): object => ({ answers, exitCode: node.exitCode }),
};

Object.defineProperty(globalThis, "pathscope", { value: pathscope });
