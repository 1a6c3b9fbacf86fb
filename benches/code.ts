// How long the code lab takes to test and to mark, in Chromium. docs/performance.md gives the method.

import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { findChromium } from "../tools/prerequisites.ts";
import { fail } from "../tools/shell.ts";
import { EXTENSIONS } from "../www/code/brief.ts";
import { loadEngine } from "../www/engine/load.ts";
import { readLesson } from "../www/lessons/format/lesson.ts";
import { lessonFragment } from "../www/lessons/format/link.ts";
import { exerciseIds } from "../www/lessons/live/identity.ts";
import { gapsDuring, report } from "./watching.ts";

const TEST_SECONDS = { javascript: 3, python: 15 };
const STUDENTS = 120;

const server = await preview({ configFile: false, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const exampleIn = (language: keyof typeof EXTENSIONS): string =>
  readFileSync(`examples/jps.${EXTENSIONS[language]}`, "utf8");

async function open(fragment: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en", reducedMotion: "reduce" });
  page.setDefaultTimeout(1_200_000);
  await page.goto(`${server.resolvedUrls?.local[0]}#${fragment}`);
  return page;
}

/** Presses a button, and gives the seconds until some words show. */
async function timed(page: Page, subject: string, name: string, words: string): Promise<number> {
  const began = performance.now();
  const waits = await gapsDuring(page, "turns", () => press(page, name).then(() => page.getByText(words).waitFor()));
  const seconds = (performance.now() - began) / 1000;
  report(`${subject}: longest wait of a timer`, waits.at(-1) ?? NaN, 100);
  return seconds;
}

for (const language of ["javascript", "python"] as const) {
  const page = await open(`code/program/${language}`);
  await page.locator(".cm-content").fill(exampleIn(language));
  await press(page, "Run");
  await page.getByText("On this map").waitFor();
  const subject = `Test of the example JPS in ${language}`;
  report(subject, await timed(page, subject, "Test", "All 200 maps passed"), TEST_SECONDS[language], "s");
  await page.close();
}

const LESSON = "# Lab\n\n```exercise code\nwrite: program\n```\n";
await loadEngine();
const [id = ""] = exerciseIds(readLesson(LESSON), false).values();
const page = await open(`${lessonFragment(LESSON)}/mark`);
const files = Array.from({ length: STUDENTS }, (_, index) => {
  // The comment makes each program another, so that none is marked from an earlier result.
  const code = { language: "javascript", source: `${exampleIn("javascript")}// ${index}` };
  const fields = { format: "pathscope-hand-in", version: 1, lesson: "Lab", student: `${index}` };
  const buffer = Buffer.from(JSON.stringify({ ...fields, answers: { [id]: code } }));
  return { name: `${index}.hand-in.json`, mimeType: "application/json", buffer };
});
await page.locator("input[type=file]").setInputFiles(files);
const seconds = await timed(page, "Marking", `Mark ${STUDENTS} files`, `Files marked: ${STUDENTS}`);
const passed = await page.locator(".signs .right").count();
console.log(`Marked ${STUDENTS} programs in JavaScript in ${seconds.toFixed(0)} s.`);
await Promise.all([browser.close(), server.close()]);
if (passed !== STUDENTS) fail(`Only ${passed} of those right programs passed.`);
