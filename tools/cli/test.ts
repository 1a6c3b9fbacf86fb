// `pathscope test`: runs the user's program on many maps, and shrinks the first that breaks it.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { sayFailure } from "../../www/app/code/saying.ts";
import { en as labWords } from "../../www/app/code/text.en.ts";
import { en } from "../../www/app/text/en.ts";
import { sayHint } from "../../www/app/text/findings.ts";
import type { Runner } from "../../www/code/runner.ts";
import { testMaps } from "../../www/code/testing/maps.ts";
import { Tester, type TestPlan, USUAL_MAPS, USUAL_SEED, type Verdict } from "../../www/code/testing/tester.ts";
import { referenceOf, sceneWith, typedMap } from "../../www/code/testing/trial.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { problemOf } from "../../www/engine/problem.ts";
import { checkPane } from "../../www/scene/checking.ts";
import { writeSceneFile } from "../../www/scene/file.ts";
import { type CheckedPane, END, type MapAndEnds } from "../../www/scene/scene.ts";
import { runProgram, stopProgramsOnExit } from "./program.ts";
import { ANY_OUTPUT, briefOfFlags, SETTING_FLAGS, SETTINGS_HELP } from "./settings.ts";
import { printable } from "./terminal.ts";

const FLAGS = {
  maps: { type: "string", default: `${USUAL_MAPS}` },
  seed: { type: "string", default: `${USUAL_SEED}` },
  timeout: { type: "string", default: "5" },
  jobs: { type: "string", default: `${Math.min(availableParallelism(), 8)}` },
  out: { type: "string", default: "pathscope-failure.json" },
  terrain: { type: "boolean" },
} as const;

const HELP = `Usage: pathscope test [options] -- COMMAND...

Runs COMMAND, without a shell, once for each map. It gets a typed map on standard input:
one row a line, with . floor, # wall, S start and G goal. It prints a path, or each cell
that it expands. No cells means no path. The first map that it fails on is shrunk,
printed, and saved as a file that opens the fault in the page.

  --maps N             how many; by default ${FLAGS.maps.default}
  --seed N             another seed gives other maps
  --terrain            maps also have the digits 2 to 9, for more expensive floor
  --timeout SECONDS    for each map; by default ${FLAGS.timeout.default}
  --jobs N             runs at a time; give 1 if the program writes files
  --out FILE           by default ${FLAGS.out.default}

Without --algorithm, a log is checked as whichever of astar, jps, dijkstra and bfs fits best.

${SETTINGS_HELP}`;

const MAX_SHRINKING_MS = 40_000;

function numberOf(name: string, text: string, min: number, max: number): number {
  const value = Number(text);
  const isValid = value >= min && value <= max && (name === "timeout" || Number.isInteger(value));
  if (!isValid) throw new Error(`--${name} must be a number from ${min} to ${max}`);
  return value;
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  // A saved log gets a line now and then.
  else if (/^Map \d*[05]0 /.test(text)) console.error(text);
}

function report({ failed, hint }: Verdict, spec: CheckedPane, out: string): void {
  if (!failed) return;
  const { map, pane } = failed.trial;
  const { width, height } = map.board;
  const message = sayFailure(labWords, en, failed.trial).split("\n").map(printable).join("\n");
  console.log(`\nThe smallest failing map that we found is ${width} × ${height}:\n\n${typedMap(map)}\n${message}\n`);
  if (hint) console.log(`${labWords.onLargerMaps(sayHint(en, hint))} See --help for these options.\n`);
  const scene = sceneWith(map, ...(pane ? [pane] : []), referenceOf(spec));
  writeFileSync(out, writeSceneFile({ ...scene, position: END }));
  console.log(`To see it: pathscope ${out}`);
}

function askForKind(error: unknown): never {
  if (problemOf(error).code !== "needs-kind") throw error;
  throw new Error("its output may be a path or a log: give --kind path or --kind log");
}

export async function test(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { ...SETTING_FLAGS, ...FLAGS }, allowPositionals: true });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (positionals.length === 0) throw new Error("name the program to run, after --");
  await Promise.all([loadEngine(), loadTools()]);
  const count = numberOf("maps", values.maps, 1, 100_000);
  const seed = numberOf("seed", values.seed, 0, 2 ** 32);
  const jobs = numberOf("jobs", values.jobs, 1, 64);
  const timeoutMs = 1000 * numberOf("timeout", values.timeout, 0.05, 3600);
  const brief = briefOfFlags(values);
  // A wrong option is said before anything runs.
  const largest = testMaps(USUAL_MAPS, seed, brief.hasTerrain).at(-1) as MapAndEnds;
  checkPane(largest, { ...brief.spec, check: { ...brief.spec.check, text: ANY_OUTPUT } }, false);
  stopProgramsOnExit();
  const runner: Runner = ({ input }, limit) => runProgram(positionals, input, limit);
  const tester = await Tester.prepare({ brief, runner, check: checkPane, seed, timeoutMs });
  const { spec } = tester;
  console.log(
    `Checking its ${{ log: `logs as ${en.methods[spec.algorithm]}`, path: "paths", auto: "output" }[spec.check.kind]} on ${count} maps.`,
  );
  const onProgress: TestPlan["onProgress"] = (progress) =>
    showProgress(
      "number" in progress
        ? `Map ${progress.number} of ${count}`
        : `Shrinking: ${progress.shrinking.board.width} × ${progress.shrinking.board.height}`,
    );
  const plan = { count, jobs, totalMs: Infinity, shrinkingMs: MAX_SHRINKING_MS, onProgress };
  const verdict = await tester.test(plan).catch(askForKind);
  showProgress("");
  console.log(verdict.failed ? `It failed on map ${verdict.failed.number}.` : `All ${count} maps passed.`);
  report(verdict, spec, values.out);
  if (!tester.hasEverFinished) console.log("\nIt ran to its end on no map at all, so check the command itself first.");
  return Number(!verdict.hasPassed);
}
