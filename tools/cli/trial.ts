// One run of the user's program on one map, and what was wrong with it.

import { en } from "../../www/app/text/en.ts";
import { sayGrade, sayHint } from "../../www/app/text/findings.ts";
import type { Report } from "../../www/engine/checker.ts";
import { USUAL_TRAITS } from "../../www/engine/schema.ts";
import { writeMap } from "../../www/export/maps.ts";
import { grade } from "../../www/jobs/checking.ts";
import type { CheckedPane, MapAndEnds } from "../../www/scene/scene.ts";
import { sceneOf } from "../../www/scene/scene.ts";
import { num } from "../../www/text/format.ts";
import type { Result } from "./program.ts";
import { printable } from "./terminal.ts";

const MAX_QUOTED = 200;

export interface Failure {
  /** A map is shrunk only while it fails in the same way. */
  kind: string;
  message: string;
  /** What the page can show. */
  printed?: string;
}

export const typedMap = ({ board, start, goal }: MapAndEnds): string => writeMap(sceneOf(board, start, goal), "typed");

/** Whether the program gives up the shortest path on purpose. */
function mayBeLonger({ algorithm, weightG = 1, weightH = 1 }: CheckedPane): boolean {
  return USUAL_TRAITS[algorithm].ignoresTerrain || weightH > weightG;
}

export async function failureOf(
  map: MapAndEnds,
  spec: CheckedPane,
  { output, mishap }: Result,
): Promise<Failure | undefined> {
  if (mishap) return mishap;
  const printed = await grade(map, spec, "", async () => output);
  if (printed.problem?.code === "needs-kind")
    throw new Error("its output may be a path or a log: give --kind path or --kind log");
  // To print no cells is to say that there is no path.
  const found = printed.problem?.code === "no-cells" ? await grade(map, spec, "", async () => "[]") : printed;
  if (found !== printed && found.report?.fault) {
    const cost = num(found.report.fault.expected ?? 0);
    return { kind: "wrong", message: `It printed no cells, but there is a path of cost ${cost}.` };
  }
  const isLonger = found.report?.notes.some(({ code }) => code === "not-shortest") && !mayBeLonger(spec);
  if (found.report?.ok && !isLonger) return undefined;
  // On a tiny map, many settings explain a fault by chance.
  const plain = found.report ? { name: "", report: { ...found.report, hints: [] } } : found;
  const number = found.report?.fault?.line;
  const quoted = number
    ? `\nLine ${number}: ${printable(output.split(/\r\n|\r|\n/)[number - 1]?.slice(0, MAX_QUOTED) ?? "")}`
    : "";
  return { kind: found.report ? "wrong" : "unreadable", message: sayGrade(en, plain) + quoted, printed: output };
}

async function reportsOf(samples: [MapAndEnds, Result][], spec: CheckedPane): Promise<Report[]> {
  const grades = await Promise.all(samples.map(([map, { output }]) => grade(map, spec, "", async () => output)));
  return grades.flatMap(({ report }) => report ?? []);
}

/** The conventions that explain at least half of the faulty samples, and more than one. */
export async function sharedHint(samples: [MapAndEnds, Result][], spec: CheckedPane): Promise<string | undefined> {
  const faulty = (await reportsOf(samples, spec)).filter(({ ok }) => !ok);
  const said = faulty.flatMap(({ hints }) =>
    hints
      .filter(({ faultStep, start }) => !faultStep && !start)
      .map((hint) => sayHint(en, { ...hint, tooLong: undefined })),
  );
  return said.find((hint) => said.filter((each) => each === hint).length >= Math.max(2, faulty.length / 2));
}

/** What most samples read as. A search that never strays logs its own path, so a sample that passes as both has no vote. */
async function kindOf(samples: [MapAndEnds, Result][], spec: CheckedPane): Promise<CheckedPane["check"]["kind"]> {
  if (spec.check.kind !== "auto") return spec.check.kind;
  const votes = { path: 0, log: 0 };
  for (const sample of samples) {
    const read = async (kind: CheckedPane["check"]["kind"]): Promise<Report | undefined> =>
      (await reportsOf([sample], { ...spec, check: { ...spec.check, kind } }))[0];
    const report = await read("auto");
    if (report && !(report.ok && (await read(report.kind === "log" ? "path" : "log"))?.ok)) votes[report.kind]++;
  }
  return votes.log > votes.path ? "log" : votes.path > 0 ? "path" : "auto";
}

/** Whether it takes a cell that touches none of those before it. */
function jumps({ cells }: Report): boolean {
  const near = new Set<string>();
  return cells.some(([x, y], at) => {
    const isFar = at > 0 && !near.has(`${x} ${y}`);
    for (const across of [-1, 0, 1]) for (const down of [-1, 0, 1]) near.add(`${x + across} ${y + down}`);
    return isFar;
  });
}

/** Fills in the kind and the algorithm that were left open: those that fit most of some sample outputs. */
export async function inferSpec(
  samples: [MapAndEnds, Result][],
  spec: CheckedPane,
  isAlgorithmGiven: boolean,
): Promise<CheckedPane> {
  // Greedy and depth-first search would excuse nearly anything, so they must be asked for.
  const algorithms = isAlgorithmGiven ? [spec.algorithm] : (["astar", "jps", "dijkstra", "bfs"] as const);
  if (samples.length === 0) return spec;
  let best = { spec, fit: -1 };
  for (const algorithm of algorithms) {
    const kind = await kindOf(samples, { ...spec, algorithm });
    if (kind === "path" && algorithm !== algorithms[0]) continue;
    const candidate: CheckedPane = { ...spec, algorithm, check: { ...spec.check, kind } };
    const reports = await reportsOf(samples, candidate);
    // A faulty A* can pass for a JPS that stops on every cell.
    if (!isAlgorithmGiven && algorithm === "jps" && !reports.some(jumps)) continue;
    const shares = reports.map(({ fault, cells }) => (fault ? (fault.step - 1) / (cells.length + 1) : 1));
    const fit = shares.reduce((sum, share) => sum + share, 0);
    // A faulty A* may look a little more like one of these, so they must fit throughout.
    const isUninformed = !isAlgorithmGiven && USUAL_TRAITS[algorithm].heuristic === "zero";
    const isBetter = fit > best.fit || (fit === best.fit && kind === "auto" && best.spec.check.kind === "path");
    if (isBetter && !(isUninformed && fit < shares.length)) best = { spec: candidate, fit };
  }
  return best.spec;
}
