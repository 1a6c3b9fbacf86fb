// Finds or installs what the build and the tests need besides npm packages.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fail, findProgram, tryRun, useConda } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const RUST = "1.96.0";
const OLDEST_RUST_MINOR = 88;

function rustc(...args: string[]): string {
  return spawnSync("rustc", args, { encoding: "utf8", timeout: 30_000 }).stdout?.trim() ?? "";
}

function hasWasmRust(): boolean {
  const isRecent = Number(rustc("--version").split(".")[1]) >= OLDEST_RUST_MINOR;
  return isRecent && existsSync(rustc("--print", "target-libdir", "--target", WASM_TARGET));
}

export function useRust(): void {
  const isReady =
    hasWasmRust() ||
    (useConda(`rust-${RUST}`, [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`]) && hasWasmRust()) ||
    (tryRun("rustup", ["target", "add", WASM_TARGET], 120) && hasWasmRust());
  if (isReady) return;
  fail(
    `Pathscope needs Rust 1.${OLDEST_RUST_MINOR} or newer with the ${WASM_TARGET} target, and could not install it.\n` +
      `Get Rust from rustup.rs and run "rustup target add ${WASM_TARGET}", or put micromamba on PATH.`,
  );
}

export function findChromium(): string | undefined {
  const installed = findProgram("chromium", "chromium-browser", "google-chrome");
  const elsewhere = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()];
  return installed ?? elsewhere.find(existsSync);
}

export function useChromium(): void {
  const apt = (...args: string[]): boolean => process.getuid?.() === 0 && tryRun("apt-get", args, 900);
  const isReady =
    findChromium() ||
    (apt("update", "-qq") && apt("install", "-y", "-qq", "chromium")) ||
    tryRun(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"], 300);
  if (!isReady) fail('The browser tests need Chromium or Chrome on PATH. On Debian: "apt-get install chromium".');
}

/** Firefox is optional, but where it is installed its driver is fetched. */
export function useGeckodriver(): void {
  if (findProgram("firefox-esr", "firefox") && !findProgram("geckodriver")) useConda("geckodriver", ["geckodriver"]);
}
