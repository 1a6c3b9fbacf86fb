// Running other programs.

import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** Where downloaded tools live: outside the checkout, so that every clone shares them. */
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pathscope");

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program with its output shown, and stops everything if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** Like `run`, while other work goes on. A failure elsewhere stops this program too. */
export async function runLater(program: string, args: string[]): Promise<void> {
  const child = spawn(program, args, { stdio: "inherit" });
  const stop = (): void => void child.kill("SIGINT");
  process.once("exit", stop);
  const [status] = await once(child, "close");
  process.off("exit", stop);
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed`);
}

/** Runs a program that may fail, and returns whether it succeeded in time. */
export function tryRun(program: string, args: string[], seconds: number): boolean {
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], timeout: seconds * 1000 }).status === 0;
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => folders.flatMap((at) => [join(at, name), join(at, `${name}.exe`)]));
  return files.find(existsSync);
}

function putOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** Installs conda-forge packages into the cache and puts them on PATH. False without micromamba. */
export function useConda(name: string, packages: string[]): boolean {
  const prefix = join(CACHE, name);
  const create = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages];
  // On Windows, conda keeps a package's programs under Library.
  const findPrograms = (): string[] => [join(prefix, "bin"), join(prefix, "Library", "bin")].filter(existsSync);
  if (findPrograms().length === 0 && findProgram("micromamba")) {
    console.error(`Installing ${packages.join(" and ")} into ${prefix}`);
    tryRun("micromamba", create, 900);
  }
  findPrograms().forEach(putOnPath);
  return findPrograms().length > 0;
}

/** A path as the user meant it: npm runs scripts from the package's folder. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
