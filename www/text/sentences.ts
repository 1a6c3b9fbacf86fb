// Puts the engine's reasons into words.

import type { Inspection, Outcome } from "../engine/playback.ts";
import type { Problem } from "../engine/problem.ts";
import type { Cell, CheckReport } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { FLOOR, type PaneSpec, type Scene, sameCell, valueAt, WALL } from "../scene/scene.ts";
import type { Text } from "./en.ts";
import { num, percentOver, xy } from "./format.ts";

/** Sums of the same steps in another order differ by less than this share. */
const SAME_COST = 1e-7;

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

export function sayProblem(text: Text, problem: Problem): string {
  return (text.problems[problem.code] as (facts: Problem) => string)(problem);
}

export function sayName(text: Text, { algorithm, check }: PaneSpec): string {
  return check ? text.yourSearch(text.methods[algorithm]) : text.methods[algorithm];
}

/** The options that tell a pane from the others with its name, as they are written in code. */
export function sayDifferences(spec: PaneSpec, all: readonly PaneSpec[]): string {
  const twins = all.filter((other) => other.algorithm === spec.algorithm);
  const keys = ["diagonal", "heuristic", "costs", "weightG", "weightH", "smoothing"] as const;
  const differing = keys.filter(
    (key) => spec[key] !== undefined && twins.some((twin) => `${twin[key]}` !== `${spec[key]}`),
  );
  const say = (key: (typeof keys)[number]): string =>
    key === "costs"
      ? `${spec.costs?.map(num).join("/")}`
      : key.startsWith("weight")
        ? `${spec[key]}×${key.at(-1)}`
        : `${spec[key]}`;
  return differing.map(say).join(", ");
}

/** Which node the latest step took, and why. */
export function sayTake(text: Text, pane: Pane): string {
  const { account } = pane;
  if (!account) return text.step.begin;
  const { taken, runnerUp, turn } = account;
  const [cell, f] = [xy(taken.at), num(taken.f)];
  if (pane.report?.kind === "log") return text.step.logged(cell, f);
  if (pane.isQueue) return text.step.queued(cell, num(turn));
  return !runnerUp ? text.step.only(cell) : runnerUp.tied ? text.step.tied(cell, f) : text.step.lowest(cell, f);
}

function sayStep(text: Text, pane: Pane): string {
  const { account } = pane;
  return joined([
    sayTake(text, pane),
    account && text.step[pane.report ? "due" : "result"](num(account.added), num(account.improved)),
  ]);
}

export function sayReport(text: Text, { fault, cells }: CheckReport): string {
  if (!fault) return text.ending.passed(num(cells.length));
  const { kind, step, line, cell, other = cell, found = 0, expected = 0, origin } = fault;
  return joined([
    text.ending.faultAt(num(step), num(line)),
    text.faults[kind]({ cell: xy(cell), other: xy(other), found: num(found), expected: num(expected) }),
    origin && origin.step > 0 && text.ending.origin(num(origin.step), xy(origin.cell)),
  ]);
}

function sayCaveat(text: Text, pane: Pane, { cost, optimum }: Outcome): string | undefined {
  const caveat = pane.character?.traits.caveat;
  if (!caveat || optimum === undefined) return undefined;
  const why = text.caveats[caveat];
  if (cost > optimum * (1 + SAME_COST)) return text.ending.longer(why, percentOver(cost, optimum), num(optimum));
  return caveat === "any-angle" || caveat === "network" ? text.ending.shorter(num(optimum)) : text.ending.lucky(why);
}

/** What there is to say of a finished search, besides its lengths. */
function sayEnding(text: Text, pane: Pane, outcome: Outcome, hasTerrain: boolean): string {
  if (pane.report) return sayReport(text, pane.report);
  if (!outcome.found)
    return text.ending[Number.isFinite(outcome.optimum) ? "disconnected" : (outcome.reason ?? "unreachable")];
  return joined([
    sayCaveat(text, pane, outcome),
    hasTerrain && pane.character?.traits.ignoresTerrain && text.ending.ignoresTerrain,
    outcome.clipped && text.ending.clipped(xy(outcome.clipped)),
  ]);
}

/** The lengths of both paths, and the cost where that is another measure. */
export function sayLengths(text: Text, pane: Pane): [kind: string, label: string][] {
  const { ending } = pane;
  if (!ending?.found || pane.report) return [];
  const lengths: [string, string][] = [["path", `${text.legend.path} ${num(ending.length)}`]];
  if (pane.isSmoothed) lengths.push(["smoothed", `${text.legend.smoothed} ${num(ending.smoothedLength)}`]);
  return num(ending.cost) === num(ending.length)
    ? lengths
    : [...lengths, ["cost", `${text.ending.cost} ${num(ending.cost)}`]];
}

export function sayStatus(text: Text, pane: Pane, hasTerrain: boolean): string {
  if (pane.report?.kind === "path") return sayReport(text, pane.report);
  if (pane.ending) return sayEnding(text, pane, pane.ending, hasTerrain);
  return pane.outcome ? sayStep(text, pane) : "";
}

/** Why a cell is a jump point, or why it is no node. */
export function sayCell(text: Text, scene: Scene, pane: Pane, cell: Cell, inspection: Inspection): string {
  const { node, forced, sideScan, scanned, scannedBy } = inspection;
  const [words, value] = [text.cell, valueAt(scene.board, cell)];
  if (value === WALL) return words.wall;
  const passed = pane.spec.algorithm === "jps-plus" ? words.jumped : words.scanned;
  const missed = pane.spec.algorithm === "waypoints" ? words.offNetwork : words.unreached;
  return joined([
    sameCell(cell, scene.start) && words.start,
    sameCell(cell, scene.goal) && words.goal,
    value > FLOOR && words.terrain(value),
    !node && (scanned ? passed : missed),
    !node && scannedBy && words.passedFrom(xy(scannedBy)),
    sideScan && forced.length === 0 && words.sideGoal,
    ...forced.map(({ wall, neighbour }) =>
      sideScan ? words.sideForced(xy(sideScan.to), xy(wall), xy(neighbour)) : words.forced(xy(wall), xy(neighbour)),
    ),
  ]);
}

/** A value times its weight, as f uses it. */
export function weighted(weight: number, value: number): string {
  return weight === 1 ? num(value) : `${num(weight)} × ${num(value)}`;
}
