// `pathscope check`: grades saved paths and logs.

import { parseArgs } from "node:util";
import { en } from "../../www/app/text/en.ts";
import { gradesCsv, outcomeOf, sayGrade } from "../../www/app/text/findings.ts";
import { loadEngine } from "../../www/engine/load.ts";
import { loadTools } from "../../www/engine/load-tools.ts";
import type { Cell } from "../../www/engine/types.ts";
import { type CheckedFile, grade } from "../../www/jobs/checking.ts";
import { readText } from "../../www/jobs/reading.ts";
import { numbersIn } from "../../www/scene/attributes.ts";
import { checkPane } from "../../www/scene/checking.ts";
import type { MapAndEnds } from "../../www/scene/scene.ts";
import { blobOf, readSource } from "./reading.ts";
import { SETTING_FLAGS, SETTINGS_HELP, specOf, type Values } from "./settings.ts";

const HELP = `Usage: pathscope check MAP FILE... [--csv] [options]

Checks each FILE, a path or a log of a search on MAP, and prints a line for each.

  --csv                print CSV instead
  --start X,Y          where MAP marks no start, or another
  --goal X,Y

${SETTINGS_HELP}`;

/** A file that cannot be opened is no failure of the page's, so it gets the system's own words. */
const words: typeof en = { ...en, problems: { ...en.problems, crash: ({ message }) => message } };

async function mapOf(path: string, values: Values): Promise<MapAndEnds> {
  const content = await readSource(path);
  const reading = content.kind === "map" ? content.reading : undefined;
  const end = (name: "start" | "goal"): Cell => {
    if (typeof values[name] === "string") return numbersIn(values[name]) as unknown as Cell;
    if (reading && !reading[name]) throw new Error(`${path} marks no ${name}: give --${name} X,Y`);
    return content.scene[name];
  };
  return { board: content.scene.board, start: end("start"), goal: end("goal") };
}

export async function check(args: string[]): Promise<number> {
  const options = {
    ...SETTING_FLAGS,
    csv: { type: "boolean" },
    start: { type: "string" },
    goal: { type: "string" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [mapPath, ...files] = positionals;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (!mapPath || files.length === 0) throw new Error("name a map, and at least one file to check");
  await Promise.all([loadEngine(), loadTools()]);
  const map = await mapOf(mapPath, values);
  const spec = specOf(values);
  // A wrong option is said once, not for every file.
  checkPane(map, { ...spec, check: { ...spec.check, text: "0 0" } }, false);
  const grades: CheckedFile[] = [];
  for (const path of files) grades.push(await grade(map, spec, path, () => readText(blobOf(path))));
  const line = (each: CheckedFile): string =>
    `${each.name}: ${en.check.grades[outcomeOf(each)]}. ${sayGrade(words, each)}\n`;
  process.stdout.write(values.csv ? gradesCsv(words, grades) : grades.map(line).join(""));
  const outcomes = grades.map(outcomeOf);
  return outcomes.includes("error") ? 2 : Number(outcomes.includes("fault"));
}
