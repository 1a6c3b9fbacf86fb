// The verdicts on many logs.

import { html, type TemplateResult } from "lit";
import type { Grade } from "../../jobs/checking.ts";
import { button } from "../../ui/fields.ts";
import { download } from "../saving.ts";
import type { Shell } from "../shell.ts";
import { gradesCsv, outcomeOf, sayGrade } from "../text/findings.ts";

export function gradeTable(shell: Shell, grades: Grade[], show: (index: number) => unknown): TemplateResult {
  const { text } = shell;
  const words = text.check.grades;
  const title = words.title(grades.filter(({ report }) => report?.ok).length, grades.length);
  const row = (grade: Grade, index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${button(grade.name, () => show(index), "plain")}<span class="note">${sayGrade(text, grade)}</span></th>
      <td class=${grade.report?.ok ? "good" : "bad"}>${words[outcomeOf(grade)]}</td>
    </tr>`;
  return html`<div class="titled"><h3>${title}</h3>${button(words.export, () => download(shell, gradesCsv(text, grades), "csv"))}</div>
    <table class="grades" aria-label=${title}><tbody>${grades.map(row)}</tbody></table>`;
}
