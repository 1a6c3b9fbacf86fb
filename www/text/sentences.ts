// Puts the engine's reasons into words.

import type { Inspection, Outcome } from "../engine/playback.ts";
import type { Problem } from "../engine/problem.ts";
import type { Cell, CheckReport } from "../engine/types.ts";
import type { Pane } from "../player/pane.ts";
import { agreeOn, presetOf, SETTING_NAMES, type Settings } from "../scene/presets.ts";
import { FLOOR, type PaneSpec, type Scene, sameCell, valueAt, WALL } from "../scene/scene.ts";
import type { Text } from "./en.ts";
import { num, percentOver, xy } from "./format.ts";

/** Sums of the same steps in another order differ by less than this share. */
export const SAME_COST = 1e-7;

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

export function sayProblem(text: Text, problem: Problem): string {
  return (text.problems[problem.code] as (facts: Problem) => string)(problem);
}

export function sayName(text: Text, { algorithm, check }: PaneSpec): string {
  return check ? text.yourSearch(text.methods[algorithm]) : text.methods[algorithm];
}

/** Panes with the same name are told apart by their place. */
export function sayNames(text: Text, specs: readonly PaneSpec[]): string[] {
  const methods = specs.length > 2 ? { ...text.methods, ...text.shortMethods } : text.methods;
  const names = specs.map((spec) => sayName({ ...text, methods }, spec));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}

function saySetting({ settings }: Text, spec: PaneSpec, name: keyof Settings): string {
  const { diagonal, heuristic, smoothing, costs, weightG, weightH } = spec;
  const said = {
    diagonal: diagonal && settings.diagonals[diagonal],
    heuristic: heuristic && settings.estimate(settings.heuristics[heuristic]),
    smoothing: smoothing && settings.smoothings[smoothing],
    costs: costs && settings.costs(costs.map(num).join("/")),
    weightG: `${weightG} × G`,
    weightH: `${weightH} × H`,
  };
  return said[name] ?? "";
}

/** The settings that tell a pane from the others. Nothing when all have the same. */
export function sayDifferences(text: Text, spec: PaneSpec, all: readonly PaneSpec[]): string {
  const differing = SETTING_NAMES.filter((name) => !agreeOn(name, all));
  const preset = presetOf([spec]);
  if (differing.length === 0) return "";
  if (preset) return text.settings[preset];
  const own = differing.filter((name) => spec[name] !== undefined);
  const named = own.length > 0 ? own : SETTING_NAMES.filter((name) => !agreeOn(name, [spec, {}]));
  return named.map((name) => saySetting(text, spec, name)).join(", ");
}

export function sayCounts(text: Text, pane: Pane): string {
  return pane.run ? text.counts(num(pane.stats.expanded), num(pane.touched)) : "";
}

/** The letter that a pane ranks its nodes by, and a node's value of it. */
export function keyOf(pane: Pane, { g, f }: { g: number; f: number }): [letter: string, value: string] {
  return pane.hasOnlyG ? ["G", num(g)] : ["F", num(f)];
}

/** Which node the latest step took, and why. */
export function sayTake(text: Text, pane: Pane): string {
  const { account } = pane;
  if (!account) return text.step.begin;
  const { taken, runnerUp, turn } = account;
  const cell = xy(taken.at);
  if (pane.report?.kind === "log") return text.step.logged(cell, ...keyOf(pane, taken));
  if (pane.isQueue) return text.step.queued(cell, num(turn));
  if (!runnerUp) return text.step.only(cell);
  return text.step[runnerUp.tied ? "tied" : "lowest"](cell, ...keyOf(pane, taken));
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

/** About the longest that a pane's status will be while it runs, and at its end. A layout keeps room for both. */
export function sayLongestStatuses(text: Text, pane: Pane, hasTerrain: boolean): [running: string, ended: string] {
  const [cell, number] = [xy([88, 88]), "88.88"];
  const take = pane.isQueue ? text.step.queued(cell, "88") : text.step.tied(cell, "F", number);
  const caveat = pane.character?.traits.caveat;
  const why = caveat && text.caveats[caveat];
  const lengths = [text.legend.path, pane.isSmoothed && text.legend.smoothed, pane.spec.costs && text.ending.cost];
  const ended = joined([
    // The letters stand for a swatch and a gap.
    ...lengths.map((label) => label && `mm ${label} ${number}`),
    why && `\n${caveat === "any-angle" ? text.ending.shorter(number) : text.ending.longer(why, "88%", number)}`,
    hasTerrain && pane.character?.traits.ignoresTerrain && text.ending.ignoresTerrain,
  ]);
  return [
    `${take} ${text.step[pane.report ? "due" : "result"]("8", "8")}`,
    pane.report ? sayReport(text, pane.report) : ended,
  ];
}

function sayForced({ forced }: Inspection): [walls: string[], neighbours: string[]] {
  return [[...new Set(forced.map(({ wall }) => xy(wall)))], forced.map(({ neighbour }) => xy(neighbour))];
}

function sayNode({ cell: words }: Text, inspection: Inspection): string | undefined {
  const { node, forced, sideScan } = inspection;
  if (sideScan) return forced.length > 0 ? words.sideForced(xy(sideScan.to), ...sayForced(inspection)) : words.sideGoal;
  return forced.length > 0 ? words.forced(...sayForced(inspection)) : node?.parent && words.reached(xy(node.parent));
}

function sayNoNode({ cell: words }: Text, pane: Pane, inspection: Inspection): string {
  const { forced, visit, visitedFrom, jumpDistances } = inspection;
  const from = visitedFrom && xy(visitedFrom);
  if (jumpDistances) return joined([words.noJump, from && words.jumpedFrom(from)]);
  if (visit === "current") return words.scanning;
  if (visit === "passed") return joined([words.scanned, from && words.passedFrom(from)]);
  if (!visit) return pane.character?.traits.family === "network" ? words.offNetwork : words.unreached;
  const found = forced.length > 0 ? words.foundForced(...sayForced(inspection)) : words.foundGoal;
  return joined([found, from && words.foundFrom(from)]);
}

/** Why a cell is a node, or why it is none. */
export function sayCell(text: Text, scene: Scene, pane: Pane, cell: Cell, inspection: Inspection): string {
  const value = valueAt(scene.board, cell);
  return joined([
    sameCell(cell, scene.start) && text.cell.start,
    sameCell(cell, scene.goal) && text.cell.goal,
    value > FLOOR && text.cell.terrain(value),
    value === WALL ? text.cell.wall : inspection.node ? sayNode(text, inspection) : sayNoNode(text, pane, inspection),
  ]);
}
