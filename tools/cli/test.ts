// `pathscope test`: runs the user's program on many maps, and shrinks the first that breaks it.

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { en } from "../../www/app/text/en.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { checkPane } from "../../www/scene/checking.ts";
import { writeSceneFile } from "../../www/scene/file.ts";
import { type CheckedPane, END, type MapAndEnds, sceneOf } from "../../www/scene/scene.ts";
import { simpler, testMaps } from "./maps.ts";
import { type Result, runProgram, stopProgramsOnExit } from "./program.ts";
import { SETTING_FLAGS, SETTINGS_HELP, specOf } from "./settings.ts";
import { type Failure, failureOf, inferSpec, sharedHint, typedMap } from "./trial.ts";

const FLAGS = {
  maps: { type: "string", default: "200" },
  seed: { type: "string", default: "1" },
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

const SAMPLES = 6;
const MAX_SHRINKING_MS = 40_000;

type Found = [MapAndEnds, Failure];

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

class Tester {
  readonly #command: string[];
  readonly #jobs: number;
  /** By the map's text. Shrinking comes upon the same map many times. */
  readonly #results = new Map<string, Promise<Result>>();
  #timeoutMs: number;
  #slowestMs = 0;
  #deadline = Infinity;

  constructor(command: string[], jobs: number, timeoutMs: number) {
    this.#command = command;
    this.#jobs = jobs;
    this.#timeoutMs = timeoutMs;
  }

  get hasEverFinished(): boolean {
    return this.#slowestMs > 0;
  }

  async #run(map: MapAndEnds): Promise<Result> {
    const input = typedMap(map);
    if (!this.#results.has(input)) this.#results.set(input, runProgram(this.#command, input, this.#timeoutMs));
    const result = await (this.#results.get(input) as Promise<Result>);
    if (!result.mishap) this.#slowestMs = Math.max(this.#slowestMs, result.milliseconds);
    return result;
  }

  /** It stops at a mishap, which may take the whole time-out each time. */
  async sample(some: MapAndEnds[]): Promise<[MapAndEnds, Result][]> {
    const samples: [MapAndEnds, Result][] = [];
    for (const map of some) {
      const result = await this.#run(map);
      if (result.mishap) break;
      samples.push([map, result]);
    }
    return samples;
  }

  /** The first of the maps that fails, in their order, however the runs interleave. */
  async firstFailure(all: MapAndEnds[], spec: CheckedPane, kind?: string): Promise<Found | undefined> {
    let next = 0;
    let end = all.length;
    let found: Found | undefined;
    const work = async (): Promise<void> => {
      while (next < end && performance.now() < this.#deadline) {
        const index = next++;
        const map = all[index] as MapAndEnds;
        if (!kind) showProgress(`Map ${index + 1} of ${all.length}`);
        const failure = await failureOf(map, spec, await this.#run(map));
        if (!failure || index >= end || (kind && failure.kind !== kind)) continue;
        end = index;
        found = [map, failure];
      }
    };
    await Promise.all(Array.from({ length: this.#jobs }, work));
    return found;
  }

  async shrink(first: Found, spec: CheckedPane): Promise<Found> {
    this.#deadline = performance.now() + MAX_SHRINKING_MS;
    if (this.#slowestMs > 0) this.#timeoutMs = Math.min(this.#timeoutMs, 500 + 4 * this.#slowestMs);
    for (let found = first; ; ) {
      const [map, failure] = found;
      showProgress(`Shrinking: ${map.board.width} × ${map.board.height}`);
      const smaller = await this.firstFailure(simpler(map), spec, failure.kind);
      if (!smaller) return found;
      found = smaller;
    }
  }
}

function report([map, failure]: Found, spec: CheckedPane, hint: string | undefined, out: string): void {
  const { board, start, goal } = map;
  const { check, ...reference } = spec;
  const panes = failure.printed
    ? [{ ...reference, check: { ...check, text: failure.printed } }, reference]
    : [reference];
  console.log(
    `\nThe smallest map found that it fails on is ${board.width} × ${board.height}:\n\n${typedMap(map)}\n${failure.message}\n`,
  );
  if (hint) console.log(`On larger maps: ${hint} See --help for these options.\n`);
  writeFileSync(out, writeSceneFile({ ...sceneOf(board, start, goal), panes, position: END }));
  console.log(`To see it: pathscope ${out}`);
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
  const hasTerrain = Boolean(values.terrain);
  const tester = new Tester(
    positionals,
    numberOf("jobs", values.jobs, 1, 64),
    1000 * numberOf("timeout", values.timeout, 0.05, 3600),
  );
  const given = specOf(values);
  const samples = testMaps(Number(FLAGS.maps.default), seed, hasTerrain).slice(-SAMPLES);
  // A wrong option is said before anything runs.
  checkPane(samples[0] as MapAndEnds, { ...given, check: { ...given.check, text: "0 0" } }, false);
  stopProgramsOnExit();
  const sampled = await tester.sample(samples);
  const spec = await inferSpec(sampled, given, "algorithm" in values);
  console.log(
    `Checking its ${{ log: `logs as ${en.methods[spec.algorithm]}`, path: "paths", auto: "output" }[spec.check.kind]} on ${count} maps.`,
  );
  const all = testMaps(count, seed, hasTerrain);
  const first = await tester.firstFailure(all, spec);
  const smallest = first && (await tester.shrink(first, spec));
  showProgress("");
  console.log(first ? `It failed on map ${all.indexOf(first[0]) + 1}.` : `All ${count} maps passed.`);
  if (smallest) report(smallest, spec, await sharedHint(sampled, spec), values.out);
  if (!tester.hasEverFinished) console.log("\nIt ran to its end on no map at all, so check the command itself first.");
  return Number(Boolean(first));
}
