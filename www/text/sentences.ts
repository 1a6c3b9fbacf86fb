// Puts the engine's reasons into words.

import type { Report } from "../engine/checker.ts";
import type { Problem } from "../engine/problem.ts";
import type { Inspection, Outcome, Ranked, StepReport } from "../engine/run.ts";
import type { Cell } from "../engine/types.ts";
import type { Place } from "../engine/walk.ts";
import type { Pane, WalkMoment } from "../player/pane.ts";
import { attributeOf } from "../scene/attributes.ts";
import { FLOOR, sameCell, valueAt, WALL } from "../scene/board.ts";
import { type Look, shows } from "../scene/look.ts";
import { agreeOn, multiplierOf, OPTION_NAMES, OPTIONS, type OptionName, presetOf } from "../scene/options.ts";
import type { PaneSpec, Scene } from "../scene/scene.ts";
import type { FigureText, OptionWords, Turns } from "./en.ts";
import { num, numsApart, percentOver, xy } from "./format.ts";

/** Sums of the same steps in another order differ by less than this share. */
export const SAME_COST = 1e-7;

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

export function sayProblem(text: FigureText, problem: Problem): string {
  const say = (text.problems as Partial<Record<string, (facts: Problem) => string>>)[problem.code];
  // The engine names an option as a program does, but readers of the page know its attribute.
  const isOption = problem.code === "bad-value" && problem.name in OPTIONS;
  if (say && isOption) return say({ ...problem, name: attributeOf(problem.name) });
  return say ? say(problem) : text.problems.crash({ code: "crash", message: problem.code });
}

export function sayName(text: FigureText, { algorithm, check, code }: PaneSpec): string {
  return check || code ? text.yourSearch(text.methods[algorithm]) : text.methods[algorithm];
}

/** Panes with the same name are told apart by their place. */
export function sayNames(text: FigureText, specs: readonly PaneSpec[], isShort = specs.length > 2): string[] {
  const methods = isShort ? { ...text.methods, ...text.shortMethods } : text.methods;
  const names = specs.map((spec) => sayName({ ...text, methods }, spec));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}

export function sayOptionValue(text: FigureText, name: OptionName, value: unknown): string {
  const { values }: OptionWords = text.options[name];
  return Array.isArray(value) ? value.map(num).join("/") : (values?.[String(value)] ?? String(value));
}

function sayOption(text: FigureText, spec: PaneSpec, name: OptionName): string {
  const value = sayOptionValue(text, name, spec[name]);
  return text.options[name].tag?.(value) ?? value;
}

/** The settings that tell a pane from the others. Nothing when all have the same. */
export function sayDifferences(text: FigureText, spec: PaneSpec, all: readonly PaneSpec[]): string {
  const differing = OPTION_NAMES.filter((name) => !agreeOn(name, all));
  const preset = presetOf([spec]);
  if (differing.length === 0) return "";
  if (preset) return text.presets[preset];
  const own = differing.filter((name) => spec[name] !== undefined);
  return own.map((name) => sayOption(text, spec, name)).join(", ");
}

/** The nodes expanded, and the cells touched. A pane that shows no search has neither. */
export function sayCounts({ counts }: FigureText, pane: Pane): string[] {
  if (!pane.run || pane.showsPrintedPath) return [];
  return [counts.expanded(num(pane.stats.expanded)), counts.touched(num(pane.touched))];
}

/** The letter that a pane ranks its nodes by, and a node's value of it. */
export function keyOf(pane: Pane, { g, f }: { g: number; f: number }): [letter: string, value: string] {
  const hasOnlyH = pane.traits.weights.join() === "0,1";
  return pane.hasOnlyG ? ["G", num(g)] : [hasOnlyH ? "H" : "F", num(f)];
}

/** The part of the pane's tie-break that decided. */
function sayTieRule({ step }: FigureText, { traits: { tieBreak } }: Pane, decider: Ranked["decider"]): string {
  const goesByG = tieBreak === "high-g" || tieBreak === "low-g";
  return step.tieRules[goesByG && decider === "age" ? (`${tieBreak} oldest` as const) : tieBreak];
}

function sayChoice(text: FigureText, pane: Pane, { at, node, runnerUp, turn }: StepReport): string {
  const cell = xy(at);
  if (pane.report?.kind === "log") return text.step.logged(cell, ...keyOf(pane, node));
  if (pane.traits.queue === "first-in-first-out") return text.step.queued(cell, num(turn));
  if (pane.traits.queue === "stack") return text.step.stacked(cell);
  if (!runnerUp) return text.step.only(cell);
  if (runnerUp.decider === "key") return text.step.lowest(cell, ...keyOf(pane, node));
  return text.step.tied(cell, ...keyOf(pane, node), sayTieRule(text, pane, runnerUp.decider));
}

function sayNoPath({ ending }: FigureText, { spec }: Pane, reason: Outcome["reason"] = "unreachable"): string {
  return (spec.unitSize ?? 1) > 1 ? ending.noRoom[reason] : ending[reason];
}

function sayWalk(text: FigureText, pane: Pane, { step, places, searchSteps }: WalkMoment): string {
  const { ending, nearest } = pane;
  const cell = xy((places[step] as Place).at);
  if (!ending) return step === 0 ? text.walk.begin : text.walk[searchSteps.includes(step) ? "again" : "onTheWay"](cell);
  if (ending.found) return nearest ? text.ending.nearest(cell) : text.walk.arrived;
  return step > 0 ? text.walk.stuck(cell) : sayNoPath(text, pane, ending.reason);
}

/** Which node the latest step took, and why. */
export function sayTake(text: FigureText, pane: Pane): string {
  const { stepReport } = pane;
  if (pane.walk) return sayWalk(text, pane, pane.walk);
  if (!stepReport && pane.traits.isFlowField) return text.step.beginField;
  if (!stepReport) return pane.traits.colouring === "frontiers" ? text.step.beginBoth : text.step.begin;
  const { fromGoal } = stepReport.node;
  const side = fromGoal !== undefined && (fromGoal ? text.step.fromGoal : text.step.fromStart);
  return joined([side, sayChoice(text, pane, stepReport)]);
}

/** Why a search that knows a path goes on. Only between expansions has it asked itself that. */
export function sayBound({ step }: FigureText, { progress, ending }: Pane): string | undefined {
  const bound = ending ? undefined : progress?.bound;
  const hasAsked = progress && !progress.isMidExpansion && progress.stats.expanded > 0;
  return bound && step[hasAsked ? "bound" : "boundSoFar"](xy(bound.through), num(bound.cost));
}

function sayStep(text: FigureText, pane: Pane): string {
  const { stepReport, report, traits } = pane;
  const say = text.step[report ? "due" : traits.revisit === "latest" ? "moved" : "result"];
  return joined([
    sayTake(text, pane),
    sayBound(text, pane) ?? (stepReport && say(num(stepReport.added), num(stepReport.changed))),
  ]);
}

export function sayReport(text: FigureText, { fault, cells, notes }: Report): string {
  const longer = notes.find((note) => note.code === "not-shortest");
  if (longer && !fault) return text.ending.passedLonger(...numsApart(longer.cost, longer.shortest));
  if (!fault) return cells.length > 0 ? text.ending.passed(num(cells.length)) : text.ending.rightlyNoPath;
  const { kind, step, line, cell, other = cell, found = 0, expected = 0, origin, forced } = fault;
  const [saidFound, saidExpected] = numsApart(found, expected);
  return joined([
    notes.some(({ code }) => code === "unreachable") && text.ending.noPathExists,
    cells.length > 0 && text.ending.faultAt(num(step), num(line)),
    text.faults[kind]({ cell: xy(cell), other: xy(other), found: saidFound, expected: saidExpected }),
    forced && text.ending.forced(xy(other), xy(forced)),
    origin && origin.step > 0 && text.ending.origin(num(origin.step), xy(origin.cell)),
  ]);
}

function sayCaveat(text: FigureText, pane: Pane, { cost, optimum }: Outcome): string | undefined {
  const caveat = pane.traits.caveat;
  if (!caveat || optimum === undefined) return undefined;
  const why = text.caveats[caveat];
  // Where Theta* is longer than the grid's path, its angles are not the cause.
  const isLonger = caveat !== "any-angle" && cost > optimum * (1 + SAME_COST);
  if (isLonger) return text.ending.longer(why, percentOver(cost, optimum), num(optimum));
  // The pane cannot tell whether someone's own heuristic is admissible, so it only states the rule.
  if (caveat === "own-heuristic") return text.ending.ownShortest;
  return pane.isAnyAngle ? text.ending.shorter(num(optimum)) : text.ending.lucky(why);
}

/** What there is to say of a finished search, besides its lengths. */
function sayEnding(text: FigureText, pane: Pane, outcome: Outcome, hasTerrain: boolean): string {
  const bound = pane.progress?.bound;
  if (pane.report) return sayReport(text, pane.report);
  if (pane.isFlood && outcome.reason === "unreachable") return text.ending.flooded(num(pane.stats.generated));
  const repair = pane.repaired && text.ending.repaired(num(pane.repaired.length), num(pane.stats.expanded));
  if (!outcome.found && Number.isFinite(outcome.optimum)) return text.ending.disconnected;
  if (!outcome.found) return joined([sayNoPath(text, pane, outcome.reason), repair]);
  const end = xy(pane.path.at(-1) as Cell);
  return joined([
    pane.nearest ? text.ending.nearest(end) : repair || (pane.goals.length > 1 && text.ending.cheapest(end)),
    bound && text.step.proved(xy(bound.through), num(bound.cost)),
    sayCaveat(text, pane, outcome),
    hasTerrain && pane.traits.ignoresTerrain && text.ending.ignoresTerrain,
    outcome.clipped && text.ending.clipped(xy(outcome.clipped)),
  ]);
}

function sayWalkCounts(text: FigureText, { step, places, searchSteps }: WalkMoment): [kind: string, label: string][] {
  const { cost, distance } = places[step] as Place;
  const counts = [text.walk.searches(num(searchSteps.length)), text.walk.distance(num(distance))];
  if (num(cost) !== num(distance)) counts.push(`${text.ending.cost} ${num(cost)}`);
  return counts.map((label) => ["cost", label]);
}

/** The lengths of both paths, and the cost where that is another measure. */
export function sayLengths(text: FigureText, pane: Pane, look: Look = {}): [kind: string, label: string][] {
  const { ending } = pane;
  if (pane.walk) return sayWalkCounts(text, pane.walk);
  const own = pane.report?.cost;
  if (own !== undefined && ending) return [["cost", `${text.ending.cost} ${num(own)}`]];
  if (!ending?.found || pane.report) return [];
  // The length is there to be compared with the smoothed one.
  if (!shows(look, "smoothed")) return [["path", `${text.ending.cost} ${num(ending.cost)}`]];
  const lengths: [string, string][] = [["path", `${text.legend.path} ${num(ending.length)}`]];
  if (pane.isSmoothed) lengths.push(["smoothed", `${text.legend.smoothed} ${num(ending.smoothedLength)}`]);
  return num(ending.cost) === num(ending.length)
    ? lengths
    : [...lengths, ["cost", `${text.ending.cost} ${num(ending.cost)}`]];
}

export function sayStatus(text: FigureText, pane: Pane, hasTerrain: boolean): string {
  if (pane.report?.kind === "path") return sayReport(text, pane.report);
  if (pane.walk) return sayWalk(text, pane, pane.walk);
  if (pane.ending && pane.spec.code?.halt) return text.halts[pane.spec.code.halt];
  if (pane.ending) return sayEnding(text, pane, pane.ending, hasTerrain);
  return pane.outcome ? sayStep(text, pane) : "";
}

/** About the longest that a pane's status will be while it runs, and at its end. A layout keeps room for both. */
export function sayLongestStatuses(
  text: FigureText,
  pane: Pane,
  hasTerrain: boolean,
): [running: string, ended: string] {
  const cell = xy([88, 88]);
  const number = "88.88";
  if (pane.isWalk) {
    const counts = `${text.walk.searches("88")} mm ${text.walk.distance(number)} mm`;
    return [`${counts} ${text.walk.again(cell)}`, `${counts} ${text.ending.nearest(cell)}`];
  }
  const take = pane.isBestFirst
    ? text.step.tied(cell, "F", number, sayTieRule(text, pane, "age"))
    : text.step.queued(cell, "88");
  const bound = pane.traits.stop === "at-bound" && `${text.step.fromStart} ${text.step.bound(cell, number)}`;
  const caveat = pane.traits.caveat;
  const why = caveat && text.caveats[caveat];
  const lengths = [text.legend.path, pane.isSmoothed && text.legend.smoothed, pane.spec.costs && text.ending.cost];
  const ended = joined([
    // The letters stand for a swatch and a gap.
    ...lengths.map((label) => label && `mm ${label} ${number}`),
    pane.traits.isFlowField ? text.ending.repaired("888", "888") : pane.goals.length > 1 && text.ending.cheapest(cell),
    pane.nearest && text.ending.nearest(cell),
    why && `\n${caveat === "any-angle" ? text.ending.shorter(number) : text.ending.longer(why, "88%", number)}`,
    hasTerrain && pane.traits.ignoresTerrain && text.ending.ignoresTerrain,
  ]);
  return [
    joined([take, bound || text.step[pane.report ? "due" : "result"]("8", "8")]),
    pane.report ? sayReport(text, pane.report) : ended,
  ];
}

/** It gives nothing where the goal is the only reason. */
function turnsOf({ forced, border }: Inspection): Turns | undefined {
  const walls = [...new Set(forced.map(({ wall }) => xy(wall)))];
  const turns = { walls, neighbours: forced.map(({ neighbour }) => xy(neighbour)), border: border.map(xy) };
  return forced.length + border.length > 0 ? turns : undefined;
}

function sayNode({ cell: words }: FigureText, pane: Pane, inspection: Inspection): string | undefined {
  const { node, sideScan } = inspection;
  const turns = turnsOf(inspection);
  if (pane.traits.isFlowField) return node?.parent && words.flows(xy(node.parent));
  if (sideScan) return turns ? words.sideForced(xy(sideScan.to), turns) : words.sideGoal;
  return turns ? words.forced(turns) : node?.parent && words.reached(xy(node.parent));
}

function sayNoNode({ cell: words }: FigureText, pane: Pane, inspection: Inspection): string {
  const { visit, visitedFrom } = inspection;
  const turns = turnsOf(inspection);
  const from = visitedFrom && xy(visitedFrom);
  if (pane.traits.successors === "lookups") return joined([words.noJump, from && words.jumpedFrom(from)]);
  if (visit === "current") return words.scanning;
  if (visit === "beaten") return words.beaten;
  if (visit === "passed") return joined([words.scanned, from && words.passedFrom(from)]);
  if (!visit) return pane.hasLinks ? words.offNetwork : words.unreached;
  const found = turns ? words.foundForced(turns) : words.foundGoal;
  return joined([found, from && words.foundFrom(from)]);
}

function sayLandmark(
  { cell: words }: FigureText,
  { outcome }: Pane,
  { node, landmark }: Inspection,
): string | undefined {
  if (!node?.h || !outcome?.landmarks.length) return undefined;
  return landmark === undefined
    ? words.noLandmark
    : words.landmark(landmark + 1, xy(outcome.landmarks[landmark] as Cell));
}

/** What a wall, or the lack of room, has to do with a cell. It gives nothing for a cell that a search may enter. */
function sayObstacle(text: FigureText, pane: Pane, isWall: boolean, { isBlocked }: Inspection): string | false {
  const { unitSize = 1 } = pane.spec;
  if (isWall) return pane.walk && !isBlocked ? text.walk.unknownWall : text.cell.wall;
  return isBlocked && (unitSize > 1 ? text.cell.noRoom(unitSize) : text.walk.formerWall);
}

/** Why a cell is a node, or why it is none. */
export function sayCell(text: FigureText, scene: Scene, pane: Pane, cell: Cell, inspection: Inspection): string {
  const value = valueAt(scene.board, cell);
  const multiplier = multiplierOf(pane.spec, value);
  return joined([
    sameCell(cell, scene.start) && text.cell.start,
    pane.goals.some((goal) => sameCell(cell, goal)) && text.cell.goal,
    !pane.isWalk && sameCell(cell, pane.nearest) && text.cell.nearest,
    value !== WALL && (value > FLOOR || multiplier !== 1) && text.cell.terrain(num(multiplier)),
    inspection.otherNode && text.cell.fromBoth,
    inspection.node?.fromGoal && text.cell.fromGoal,
    sayObstacle(text, pane, value === WALL, inspection) ||
      (inspection.node ? sayNode(text, pane, inspection) : sayNoNode(text, pane, inspection)),
    inspection.goal && Boolean(inspection.node?.h) && text.cell.estimateFrom(xy(inspection.goal)),
    sayLandmark(text, pane, inspection),
  ]);
}
