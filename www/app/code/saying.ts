// Puts a trial and a test's verdict into words, for the lab, the marking of hand-ins and the command.

import type { Brief } from "../../code/brief.ts";
import { MAX_MEMORY_MEGABYTES, MAX_OUTPUT_MEGABYTES } from "../../code/runner.ts";
import type { Verdict } from "../../code/testing/tester.ts";
import { type Failure, failsOnEveryMap, type Trial, type WrongJump } from "../../code/testing/trial.ts";
import type { Size } from "../../scene/board.ts";
import { num, xy } from "../../text/format.ts";
import { sayProblem } from "../../text/sentences.ts";
import type { AppText } from "../text/en.ts";
import { sayEstimate, sayGrade } from "../text/findings.ts";
import type { LabText } from "./text.en.ts";

const MAX_QUOTED = 200;

export const joined = (parts: unknown[]): string => parts.filter(Boolean).join(" ");

export const sizeOf = ({ width, height }: Size): string => `${width} × ${height}`;

/** The line of the code at which a run ended, if that is known. */
export const lineOf = (failure: Failure | undefined): number | undefined =>
  failure && "line" in failure ? failure.line : undefined;

function sayWrongJump(words: LabText, { scan, given, mistake, cause }: WrongJump): string {
  const { finds, mistakes } = words;
  const call = `jump(${[...scan.from, ...scan.direction].join(", ")})`;
  const reason = cause?.wall
    ? finds.forced(xy(cause.cell), xy(cause.wall))
    : cause
      ? finds.side(xy(cause.cell))
      : finds.goal;
  return joined([
    words.returned(call, given ? xy(given) : words.nothing),
    given && mistake === "early" && mistakes.early(xy(given)),
    given && mistake === "off-line" && mistakes.offLine(xy(given)),
    mistake === "blocked" && mistakes.blocked(xy(scan.end)),
    scan.find ? `${words.shouldStop(xy(scan.end))} ${reason}` : words.shouldFindNothing,
  ]);
}

function sayWrongOutput(
  words: LabText,
  text: AppText,
  { report, printsNoCells }: Failure & { kind: "wrong" },
  output: string,
): string {
  if (printsNoCells) return words[output.trim() ? "noReadableCells" : "noCells"](num(report.fault?.expected ?? 0));
  const number = report.fault?.line;
  const line = number ? output.split(/\r\n|\r|\n/, number)[number - 1] : undefined;
  return (
    sayGrade(text, { name: "", report }) +
    (number ? `\n${words.outputLine(number)} ${line?.slice(0, MAX_QUOTED) ?? ""}` : "")
  );
}

function sayBadAnswer(words: LabText, { call, answer }: Failure & { kind: "bad-answer" }): string {
  const value = answer === "none" || !answer ? words.nothing : answer.startsWith("?") ? answer.slice(1) : answer;
  return words[call.startsWith("h") ? "badEstimate" : "badJump"](call, value.slice(0, MAX_QUOTED));
}

function sayCause(words: LabText, text: AppText, failure: Failure, { result, heuristic }: Trial): string {
  switch (failure.kind) {
    case "crash":
      return failure.message;
    case "time-out":
      return words.timeOut(failure.seconds);
    case "too-slow":
      return words.tooSlow(failure.seconds);
    case "flood":
      return words.flood(MAX_OUTPUT_MEGABYTES);
    case "memory":
      return words.memory(MAX_MEMORY_MEGABYTES);
    case "no-function":
      return words.noFunction(failure.name);
    case "unreadable":
      return sayProblem(text, failure.problem);
    case "wrong":
      return sayWrongOutput(words, text, failure, result.output);
    case "bad-answer":
      return sayBadAnswer(words, failure);
    case "wrong-jump":
      return sayWrongJump(words, failure);
    case "overestimate":
      return joined([
        words.overestimates(num(heuristic?.overestimated.length ?? 0)),
        sayEstimate(text, heuristic?.example),
      ]);
  }
}

export function sayFailure(words: LabText, text: AppText, trial: Trial): string {
  const { failure } = trial;
  if (!failure) return "";
  const line = lineOf(failure);
  const call = failure.kind !== "bad-answer" && "call" in failure && failure.call;
  const said = joined([line && words.atLine(line), sayCause(words, text, failure, trial)]);
  return call ? `${said}\n${words.inCall(call)}` : said;
}

/** Its first sentence says whether the code has passed. */
export function sayVerdict(words: LabText, brief: Brief, verdict: Verdict): [headline: string, details: string] {
  const { failed, count, expanded, inconsistent, hasPassed } = verdict;
  if (failed) return [failsOnEveryMap(failed.trial.failure) ? words.cannotRun : words.failed(failed.number, count), ""];
  const percent = expanded && num((100 * expanded.own) / expanded.ours);
  return [
    hasPassed ? words.passed(count) : words.tooMany(num(brief.mostExpansions ?? 0)),
    joined([
      brief.task === "heuristic" && (inconsistent ? words.someInconsistent : words.allConsistent),
      expanded && percent && words.expandedInAll(num(expanded.own), num(expanded.ours), percent),
    ]),
  ];
}
