// `pathscope check`: grades saved paths and logs.

import { parseArgs } from "node:util";
import { en } from "../../www/app/text/en.ts";
import { gradesCsv, outcomeOf, sayGrade } from "../../www/app/text/findings.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import { type CheckedFile, grade } from "../../www/jobs/checking.ts";
import { readText } from "../../www/jobs/reading.ts";
import { checkPane } from "../../www/scene/checking.ts";
import type { MapAndEnds } from "../../www/scene/scene.ts";
import { blobOf, READING_FLAGS, READING_HELP, readSource } from "./reading.ts";
import { ANY_OUTPUT, briefOfFlags, SETTING_FLAGS, SETTINGS_HELP, type Values } from "./settings.ts";
import { printable } from "./terminal.ts";

const HELP = `Usage: pathscope check MAP FILE... [--csv] [options]

Checks each FILE, a path or a log of a search on MAP, and prints a line for each.
It reads no pipe, so first save the output of your program as a file.

  --csv                print CSV instead

${READING_HELP}

${SETTINGS_HELP}`;

/** A file that cannot be opened is no failure of the page's, so it gets the system's own words. */
const words: typeof en = {
  ...en,
  problems: {
    ...en.problems,
    crash: ({ message }) => printable(message),
    "needs-kind": () => `${en.problems["needs-kind"]({ code: "needs-kind" })} Give --kind path or --kind log.`,
  },
};

async function mapOf(path: string, values: Values): Promise<MapAndEnds> {
  const {
    scene,
    unmarked: [name],
  } = await readSource(path, values);
  if (name) throw new Error(`${path} marks no ${name}: give --${name} X,Y`);
  return scene;
}

export async function check(args: string[]): Promise<number> {
  const options = { ...SETTING_FLAGS, ...READING_FLAGS, csv: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [mapPath, ...files] = positionals;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (!mapPath || files.length === 0) throw new Error("name a map, and at least one file to check");
  await Promise.all([loadEngine(), loadTools()]);
  const map = await mapOf(mapPath, values);
  const { spec } = briefOfFlags(values);
  // A wrong option is said once, not for every file.
  checkPane(map, { ...spec, check: { ...spec.check, text: ANY_OUTPUT } }, false);
  const grades: CheckedFile[] = [];
  for (const path of files) grades.push(await grade(map, spec, printable(path), () => readText(blobOf(path))));
  const line = (each: CheckedFile): string =>
    `${each.name}: ${en.check.grades[outcomeOf(each)]}. ${sayGrade(words, each)}\n`;
  process.stdout.write(values.csv ? gradesCsv(words, grades) : grades.map(line).join(""));
  const outcomes = grades.map(outcomeOf);
  return outcomes.includes("error") ? 2 : Number(outcomes.includes("fault"));
}
