// The memory and time of A* on large maps, each case in a process of its own. docs/performance.md gives the method.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The larger side has ten times the cells of the smaller. */
const CASES = [
  ["short", 4096],
  ["sealed", 1295],
  ["sealed", 4096],
  ["solvers", 2000],
  ["solvers", 20_000],
] as const;

async function measure(kind: string, side: number): Promise<void> {
  const { instantiate } = WebAssembly;
  const instances = [] as WebAssembly.Instance[];
  const keep = async (module: WebAssembly.Module, imports: WebAssembly.Imports): Promise<unknown> =>
    instances[instances.push(await instantiate(module, imports)) - 1];
  Object.assign(WebAssembly, { instantiate: keep });
  const { engine } = await import("./suite.ts");
  const grid = new engine.Grid(side, side);
  const last = side - 1;
  for (const [x, y] of [
    [1, 0],
    [1, 1],
    [0, 1],
  ] as const)
    grid.setWall(last - x, last - y);
  const solver = new engine.Solver(grid);
  const began = performance.now();
  solver.begin([0, 0], kind === "short" ? [100, 60] : [last, last]);
  while (solver.step(1000) === "running");
  const seconds = ((performance.now() - began) / 1000).toFixed(2);
  const sizes = instances.map(({ exports }) => (exports.memory as WebAssembly.Memory).buffer.byteLength);
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  console.log(
    `A*, ${kind}, ${side}²: ${solver.stats().expanded} expansions, ${seconds} s, ${megabytes.toFixed(0)} MB of wasm memory`,
  );
}

/** Each solves once, and stays alive. */
async function measureSolvers(count: number): Promise<void> {
  const { engine, timed } = await import("./suite.ts");
  const grid = new engine.Grid(16, 16);
  const time = timed(() =>
    Array.from({ length: count }, () => new engine.Solver(grid)).map((solver) => solver.solve([0, 0], [15, 9])),
  );
  console.log(`${count} live solvers: ${time.toFixed(0)} ms`);
}

const [kind, side] = process.argv.slice(2);
if (kind === "solvers") await measureSolvers(Number(side));
else if (kind) await measure(kind, Number(side));
else {
  for (const each of CASES)
    execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), ...each.map(String)], {
      stdio: "inherit",
    });
}
