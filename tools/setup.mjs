// The entry of every npm script. It needs only Node: it installs the packages, then runs the task.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// Those that Vite runs on.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Pathscope needs Node 20 from 20.19, or 22.12 or newer, and this is ${process.version}. Get it from nodejs.org.`,
  );
  process.exit(1);
}

// To prepare a git URL, npm runs a second install in a temporary clone, and sets this variable for it.
// Under -g that install links the global package to the clone, so the package would be deleted with it.
if (process.env._PACOTE_NO_PREPARE_) {
  const installed = join(spawnSync("npm root --global", { encoding: "utf8", shell: true }).stdout.trim(), "pathscope");
  if (existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

const stamp = `${root}node_modules/.installed`;
const wanted = createHash("sha256")
  .update(readFileSync(`${root}package-lock.json`))
  .digest("hex");
// `npm install` has just done this when it calls `prepare`.
const isFresh = process.env.npm_lifecycle_event === "prepare" && existsSync(`${root}node_modules/tsx`);
if (!isFresh && (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted)) {
  console.error("Installing the npm packages");
  // An outer npm hands its own settings down, such as the -g of a global install.
  const flags =
    "--ignore-scripts --include=dev --no-audit --no-fund --no-dry-run --no-global --location=project --prefix .";
  if (spawnSync(`npm ci ${flags}`, { cwd: root, stdio: ["inherit", 2, 2], shell: true }).status !== 0) {
    console.error("The npm packages could not be installed. npm gives its reason above.");
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

const task = ["--import", "tsx", "tools/tasks.ts", ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, task, { cwd: root, stdio: "inherit" }).status ?? 1);
