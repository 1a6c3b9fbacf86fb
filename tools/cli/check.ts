// `pathscope check`: grades saved paths and logs.

import { parseArgs } from "node:util";
import { en } from "../../www/app/text/en.ts";
import { gradesCsv, outcomeOf, sayGrade } from "../../www/app/text/findings.ts";
import { loadEngine } from "../../www/engine/load.ts";
import type { Cell } from "../../www/engine/types.ts";
import { type Grade, grade, judgeText } from "../../www/jobs/checking.ts";
import { readText } from "../../www/jobs/reading.ts";
import { numbersIn } from "../../www/scene/attributes.ts";
import type { Course } from "../../www/scene/checking.ts";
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

async function courseOf(path: string, values: Values): Promise<Course> {
  const content = await readSource(path);
  const reading = content.kind === "map" ? content.reading : undefined;
  const end = (name: "start" | "goal"): Cell => {
    if (typeof values[name] === "string") return numbersIn(values[name]) as unknown as Cell;
    if (reading && !reading.marks[name]) throw new Error(`${path} marks no ${name}: give --${name} X,Y`);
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
  const [map, ...files] = positionals;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (!map || files.length === 0) throw new Error("name a map, and at least one file to check");
  await loadEngine();
  const course = await courseOf(map, values);
  const spec = specOf(values);
  // A wrong option is said once, not for every file.
  judgeText(course, { ...spec, check: { ...spec.check, text: "0 0" } });
  const grades: Grade[] = [];
  for (const path of files) grades.push(await grade(course, spec, path, () => readText(blobOf(path))));
  const line = (each: Grade): string => `${each.name}: ${en.check.grades[outcomeOf(each)]}. ${sayGrade(words, each)}\n`;
  process.stdout.write(values.csv ? gradesCsv(words, grades) : grades.map(line).join(""));
  const outcomes = grades.map(outcomeOf);
  return outcomes.includes("error") ? 2 : Number(outcomes.includes("fault"));
}
