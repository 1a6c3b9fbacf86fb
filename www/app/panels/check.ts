// Check my search: paste what a program printed, and see where it first went wrong.

import { html, nothing, type TemplateResult } from "lit";
import { METHODS, type Method, USUAL_TRAITS } from "../../engine/schema.ts";
import type { Cell, CheckReport, Hint } from "../../engine/types.ts";
import { readText } from "../../jobs/reading.ts";
import { contains, type PaneSpec } from "../../scene/scene.ts";
import { num } from "../../text/format.ts";
import { sayProblem, sayReport } from "../../text/sentences.ts";
import { button, type Choice, choicesOf, filePicker, selectField } from "../../ui/fields.ts";
import { Part } from "../part.ts";

type Check = NonNullable<PaneSpec["check"]>;

const CHECKABLE = METHODS.filter((method) => USUAL_TRAITS[method].isCheckable);
const PRINT_STATEMENTS = {
  "C++": 'printf("%d %d %g %g %g\\n", x, y, g, h, f);',
  Python: "print(x, y, g, h, f)",
  JavaScript: "console.log(x, y, g, h, f);",
};
/** Cells are drawn at least this wide around a fault. */
const CLOSE_UP = 7;

class CheckPanel extends Part {
  #edited: Partial<Check & { algorithm: Method }> = {};
  /** The panes that were on show before the check. */
  #earlier: readonly PaneSpec[] | undefined;

  get #index(): number {
    return this.shell.session.scene.panes.findIndex((pane) => pane.check);
  }

  get #form(): Check & { algorithm: Method } {
    const { algorithm = "astar", check } = this.shell.session.scene.panes[this.#index] ?? {};
    return { text: "", kind: "auto", algorithm, ...check, ...this.#edited };
  }

  /** The user's search stands beside a correct one with the same options. */
  #run(changes: Partial<PaneSpec> = {}): void {
    const { session } = this.shell;
    const { algorithm, ...check } = this.#form;
    const reference = {
      ...(session.scene.panes[this.#index] ?? session.activePane.spec),
      algorithm,
      check: undefined,
      ...changes,
    };
    this.#edited = {};
    if (this.#index < 0) this.#earlier = session.scene.panes;
    session.apply({ panes: [{ ...reference, check }, reference] });
    session.point({ active: 0, selected: undefined });
    session.player.seek(Infinity);
  }

  #goTo(step: number, cell: Cell): void {
    this.shell.figure.camera.reveal(cell, CLOSE_UP);
    this.shell.session.player.jump({ step, fineStep: 0, byWork: false });
  }

  #hint({ swapAxes, fromOne, ...settings }: Hint): TemplateResult {
    const { text } = this.shell;
    const { check, options } = this.shell.text;
    const { algorithm, diagonal, heuristic, costs } = settings;
    const changes = [
      swapAxes && check.swapAxes,
      fromOne && check.fromOne,
      algorithm && text.methods[algorithm],
      diagonal && `${options.diagonal}: ${text.settings.diagonals[diagonal]}`,
      heuristic && `${options.heuristic}: ${text.settings.heuristics[heuristic]}`,
      costs && `${text.ending.cost}: ${costs.map(num).join(" / ")}`,
    ];
    const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
    return html`<p>${check.hint(changes.filter(Boolean).join(", "))}</p>
      ${swapAxes || fromOne ? nothing : button(check.apply, () => this.#run(given))}`;
  }

  #report(report: CheckReport): TemplateResult {
    const { check } = this.shell.text;
    const { fault } = report;
    const origin = fault?.origin;
    const { session } = this.shell;
    const [start, goal] = [report.cells[0], report.cells.at(-1)].map((cell) =>
      cell && contains(session.scene.board, cell) ? cell : undefined,
    );
    const hasOtherEnds = start && goal && (fault?.kind === "wrong-start" || fault?.kind === "wrong-goal");
    return html`<p role="status" class=${report.ok ? "good" : "bad"}>${sayReport(this.shell.text, report)}</p>
      <div class="row">
        ${fault ? button(check.showFault, () => this.#goTo(report.kind === "log" ? fault.step : Infinity, fault.other ?? fault.cell)) : nothing}
        ${hasOtherEnds ? button(check.useEnds, () => session.apply({ start, goal })) : nothing}
        ${origin?.step ? button(check.showOrigin, () => this.#goTo(origin.step, origin.cell)) : nothing}
      </div>
      ${report.hints.map((hint) => this.#hint(hint))}`;
  }

  async #open([file]: File[]): Promise<void> {
    const text = file && (await this.shell.attempt("open", () => readText(file), file.name));
    if (text === undefined) return;
    this.#edited.text = text;
    this.#run();
  }

  protected override render(): TemplateResult {
    const { session, text } = this.shell;
    const { check } = this.shell.text;
    const form = this.#form;
    const pane = session.player.panes[this.#index];
    const edit = this.changing((changes: Partial<typeof form>) => Object.assign(this.#edited, changes));
    const methods = CHECKABLE.map((method): Choice<Method> => [method, text.methods[method]]);
    const stop = (): void =>
      session.apply({ panes: this.#earlier ?? [{ ...pane?.spec, algorithm: form.algorithm, check: undefined }] });
    const finding = pane?.problem
      ? html`<p role="alert" class="bad">${sayProblem(text, pane.problem)}</p>`
      : pane?.report && this.#report(pane.report);
    return html`${finding ? html`<div class="callout">${finding}</div>` : html`<p class="note">${check.intro}</p>`}
      <label class="field">
        <span>${check.output}</span>
        <textarea rows="7" wrap="off" spellcheck="false" placeholder=${"3 4\n(4, 4)\nx=5 y=4 g=2"} .value=${form.text}
          @input=${(event: Event) => edit({ text: (event.target as HTMLTextAreaElement).value })}></textarea>
      </label>
      <div class="row">
        ${selectField(check.algorithm, methods, form.algorithm, (algorithm) => edit({ algorithm }))}
        ${selectField(check.kind, choicesOf(check.kinds), form.kind, (kind) => edit({ kind }))}
      </div>
      <div class="row">
        ${button(check.run, () => this.#run(), "primary")} ${filePicker(check.file, (files) => this.#open(files))} ${pane ? button(check.stop, stop) : nothing}
      </div>
      <details>
        <summary>${check.how}</summary>
        <p class="note">${check.howNote}</p>
        ${Object.entries(PRINT_STATEMENTS).map(([language, code]) => html`<p>${language}<br /><code>${code}</code></p>`)}
      </details>`;
  }
}

customElements.define("check-panel", CheckPanel);
