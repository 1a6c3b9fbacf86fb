// What came of Run or Test: the progress, the verdict, what happened on the map on show, and the output.

import { html, nothing, type TemplateResult } from "lit";
import type { Activity, Lab, Outcome } from "../../code/lab.ts";
import type { RunResult } from "../../code/runner.ts";
import { failsOnEveryMap, type Trial } from "../../code/testing/trial.ts";
import type { Hint } from "../../engine/checker.ts";
import { num, numsApart } from "../../text/format.ts";
import { SAME_COST, sayProblem, sayReport } from "../../text/sentences.ts";
import { button, once } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { sayEstimate, sayHint, sayRemarks } from "../text/findings.ts";
import { joined, lineOf, sayFailure, sayVerdict, sizeOf } from "./saying.ts";
import type { LabText } from "./text.en.ts";
import { labWords } from "./words.ts";

const MAX_SHOWN_LINES = 500;
const MAX_LINE_LENGTH = 300;

export interface OutcomeActions {
  goToLine(line: number): void;
  /** It is unset where the rules are the teacher's. */
  applyHint?(hint: Hint): void;
}

function sayActivity(words: LabText, activity: Activity): [label: string, share?: number] {
  if (activity.kind === "running") return [words.running];
  if (activity.kind === "shrinking") return [words.shrinking(sizeOf(activity.map.board))];
  if (activity.kind === "testing")
    return [words.testing(activity.number, activity.count), activity.number / activity.count];
  return activity.share < 1 ? [words.loading(Math.floor(100 * activity.share)), activity.share] : [words.starting];
}

export function activityView(app: App, { activity }: Lab): unknown {
  if (!activity) return nothing;
  const [label, share] = sayActivity(labWords(app), activity);
  return html`<div class="activity"><span class="note">${label}</span><progress aria-label=${label} value=${share ?? nothing}></progress></div>`;
}

function sayComparison(app: App, { figure }: Lab, { effort }: Trial, { ours }: Outcome): string | undefined {
  const words = labWords(app);
  if (!effort || !ours) return undefined;
  const name = app.text.options.heuristic.values[figure.player.panes.at(-1)?.traits.heuristic ?? "octile"];
  const isHigher = effort.cost > ours.cost * (1 + SAME_COST);
  return joined([
    words.comparison(name, num(effort.expanded), num(ours.expanded)),
    isHigher
      ? words.higherCost(...numsApart(effort.cost, ours.cost))
      : effort.cost < Infinity && words.sameCost(num(effort.cost)),
  ]);
}

function saySuccess(app: App, { heuristic, report }: Trial): string {
  const { text } = app;
  const words = labWords(app);
  if (report) return joined([sayReport(text, report), ...sayRemarks(text, { ...report, ok: false })]);
  if (!heuristic) return words.jumpsRight;
  return heuristic.example ? joined([words.inconsistent, sayEstimate(text, heuristic.example)]) : words.consistent;
}

function trialView(app: App, lab: Lab, outcome: Outcome, { goToLine }: OutcomeActions): unknown {
  const { trial, spec, verdict } = outcome;
  if (!trial) return nothing;
  const words = labWords(app);
  const line = lineOf(trial.failure);
  const tone = trial.failure ? "bad" : verdict ? "" : trial.heuristic?.example ? "caution" : "good";
  const said = trial.failure ? sayFailure(words, app.text, trial) : saySuccess(app, trial);
  const notes = joined([
    trial.heuristic && sayComparison(app, lab, trial, outcome),
    spec && trial.report?.kind === "log" && words.checkedAs(app.text.methods[spec.algorithm]),
  ]);
  return html`<p class="said ${tone}">${verdict?.failed?.trial === trial || line ? "" : `${words.thisMap} `}${said}</p>
    ${notes ? html`<p class="note">${notes}</p>` : nothing}
    ${line ? html`<div class="row">${button(words.showLine(line), () => goToLine(line))}</div>` : nothing}`;
}

function verdictView(words: LabText, { brief }: Lab, { verdict, trial }: Outcome): unknown {
  if (!verdict) return nothing;
  const [headline, details] = sayVerdict(words, brief, verdict);
  const smallest =
    trial &&
    verdict.failed?.trial === trial &&
    !failsOnEveryMap(trial.failure) &&
    words.smallest(sizeOf(trial.map.board));
  return html`<p><b class=${verdict.hasPassed ? "good" : "bad"}>${headline}</b> ${smallest || details}</p>`;
}

function hintView(app: App, { hint }: Outcome, { applyHint }: OutcomeActions): unknown {
  if (!hint) return nothing;
  const apply =
    applyHint &&
    !hint.squaredH &&
    button(
      app.text.check.apply,
      once(() => applyHint(hint)),
    );
  return html`<p>${labWords(app).onLargerMaps(sayHint(app.text, hint))}</p>${apply ? html`<div class="row">${apply}</div>` : nothing}`;
}

function outputView(words: LabText, { output, errors = "" }: RunResult): unknown {
  const printed = [output, errors]
    .map((text) => text.trimEnd())
    .filter(Boolean)
    .join("\n");
  if (!printed) return nothing;
  const lines = printed.split("\n");
  const shown = lines.slice(0, MAX_SHOWN_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const text = [...shown, ...(lines.length > shown.length ? ["…"] : [])].join("\n");
  return html`<details class="output" open><summary>${words.output(num(lines.length))}</summary><pre tabindex="0" lang="en">${text}</pre></details>`;
}

/** `isOutdated` says that the code in the editor is no longer the code that ran. */
export function outcomeView(app: App, lab: Lab, isOutdated: boolean, actions: OutcomeActions): TemplateResult {
  const words = labWords(app);
  const { outcome } = lab;
  const hasResult = outcome && (outcome.trial || outcome.verdict || outcome.problem);
  const body = hasResult
    ? html`${isOutdated ? html`<p class="note">${words.outdated}</p>` : nothing} ${verdictView(words, lab, outcome)}
        ${outcome.problem ? html`<p class="bad">${sayProblem(app.text, outcome.problem)}</p>` : nothing}
        ${trialView(app, lab, outcome, actions)} ${hintView(app, outcome, actions)}`
    : html`<p class="note">${lab.activity ? words.running : words.intro}</p>`;
  return html`<div class="callout outcome" role="status">${body}</div>`;
}

export function printedView(app: App, { outcome }: Lab): unknown {
  return outcome?.trial ? outputView(labWords(app), outcome.trial.result) : nothing;
}
