// What the checker found in many logs.

import { html, type TemplateResult } from "lit";
import type { CheckedFile } from "../../jobs/checking.ts";
import { button } from "../../ui/fields.ts";
import type { App } from "../app.ts";
import { download } from "../saving.ts";
import { gradesCsv, outcomeOf, sayGrade } from "../text/findings.ts";

export function gradeTable(app: App, grades: CheckedFile[], show: (index: number) => unknown): TemplateResult {
  const { text } = app;
  const words = text.check.grades;
  const title = words.title(grades.filter(({ report }) => report?.ok).length, grades.length);
  const row = (grade: CheckedFile, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${button(grade.name, () => show(index), "plain")}<span class="note">${sayGrade(text, grade)}</span></th>
      <td class=${grade.report?.ok ? "good" : "bad"}>${words[outcomeOf(grade)]}</td>
    </tr>`;
  return html`<div class="titled"><h3>${title}</h3>${button(words.export, () => download(app, gradesCsv(text, grades), "csv"))}</div>
    <table class="grades" aria-label=${title}><tbody>${grades.map(row)}</tbody></table>`;
}
