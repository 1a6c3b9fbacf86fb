// What the checker found in one pasted text, with what would explain it and the lines that were skipped.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Hint, Report } from "../../engine/checker.ts";
import type { Cell } from "../../engine/types.ts";
import { num } from "../../text/format.ts";
import { sayReport } from "../../text/sentences.ts";
import { button, once } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { sayHint, sayRemarks, skippedCount } from "../text/findings.ts";

/** Cells are drawn at least this wide around a fault. */
const CLOSE_UP = 7;
const MAX_SHOWN_LINES = 50;
const MAX_LINE_LENGTH = 200;

function skipped({ text }: App, report: Report, printed: string): unknown {
  const count = skippedCount(report);
  if (count === 0) return nothing;
  const numbers = report.skippedLines
    .slice(0, MAX_SHOWN_LINES)
    .flatMap(([first, last]) =>
      Array.from({ length: Math.min(last - first + 1, MAX_SHOWN_LINES) }, (_, index) => first + index),
    )
    .slice(0, MAX_SHOWN_LINES);
  // A long log is split only when someone looks.
  const list = ({ target }: Event): void => {
    const lines = printed.split(/\r\n|\r|\n/, numbers.at(-1));
    const shown = numbers.map((number) => `${number}: ${lines[number - 1]?.slice(0, MAX_LINE_LENGTH)}`);
    ((target as Element).querySelector("pre") as Element).textContent = [
      ...shown,
      ...(count > shown.length ? ["…"] : []),
    ].join("\n");
  };
  return html`<details class="skipped" @toggle=${list}><summary>${text.check.skipped(num(count))}</summary><pre tabindex="0"></pre></details>`;
}

export function finding(app: App, report: Report, printed: string, apply: (hint: Hint) => void): TemplateResult {
  const { text } = app;
  const { check } = text;
  const { fault } = report;
  const origin = fault?.origin;
  const goTo = (step: number, cell: Cell): void => {
    app.figure.dispatch({ type: "reveal", cell, scale: CLOSE_UP });
    app.figure.player.seek(step, 0, false);
  };
  const hint = (each: Hint): TemplateResult =>
    html`<p>${sayHint(text, each)}</p>
      ${
        each.squaredH
          ? nothing
          : button(
              check.apply,
              once(() => apply(each)),
            )
      }`;
  const tone = fault ? "bad" : report.notes.some(({ code }) => code === "not-shortest") ? "caution" : "good";
  return html`<p role="status" class=${tone}>${sayReport(text, report)}</p>
    <p class="note">${[check.readAs[report.kind], ...sayRemarks(text, report)].join(" ")}</p>
    ${
      fault
        ? html`<div class="row">
          ${button(check.showFault, () => goTo(report.kind === "log" ? fault.step : Infinity, fault.other ?? fault.cell))}
          ${origin?.step ? button(check.showOrigin, () => goTo(origin.step, origin.cell)) : nothing}
        </div>`
        : nothing
    }
    ${report.hints.map(hint)} ${keyed(report, skipped(app, report, printed))}`;
}
