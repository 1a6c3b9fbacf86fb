// Says what the build is doing.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fail } from "./shell.ts";

const REPORT_MS = 15_000;

export function announce(work: string): void {
  console.error(`${work}…`);
}

/** Runs Cargo with only its errors shown, and gives the files that it built last. */
export async function cargo(command: string, args: string[]): Promise<string[]> {
  const quietly = [command, "--locked", "--quiet", "--message-format=json-render-diagnostics", ...args];
  const child = spawn("cargo", quietly, { stdio: ["ignore", "pipe", "inherit"] });
  const began = Date.now();
  let crates = 0;
  let files: string[] = [];
  const report = (): void =>
    console.error(`      ${Math.round((Date.now() - began) / 1000)} s, ${crates} crates compiled`);
  const timer = setInterval(report, REPORT_MS);
  createInterface(child.stdout).on("line", (line) => {
    const { reason, filenames } = JSON.parse(line);
    if (reason !== "compiler-artifact") return;
    crates++;
    files = filenames;
  });
  const [status] = await once(child, "close").finally(() => clearInterval(timer));
  return status === 0 ? files : fail(`cargo ${command} ${args.join(" ")} failed`);
}
