import { defineConfig } from "@playwright/test";
import { findChromium } from "../../tools/prerequisites.ts";
import { findProgram } from "../../tools/shell.ts";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
    locale: "en",
    // Searches then open finished, and nothing moves unless a test plays it.
    reducedMotion: "reduce",
    // The headless shell is the same engine without the browser's own windows, and takes little over half the time.
    launchOptions: { executablePath: findProgram("chromium-headless-shell") ?? findChromium() },
  },
});
