// Check my search: paste what a program printed, and see where it first went wrong.

import { html, nothing, type TemplateResult } from "lit";
import { METHODS, type Method, SETTING_NAMES, USUAL_TRAITS } from "../../engine/schema.ts";
import type { Options } from "../../engine/types.ts";
import { AXES, AXIS_NAMES, axesOf, type Hint } from "../../engine/verdict.ts";
import type { Grade } from "../../jobs/checking.ts";
import { runJob } from "../../jobs/client.ts";
import { readText } from "../../jobs/reading.ts";
import { type Checked, checkingPanes } from "../../scene/checking.ts";
import type { PaneSpec, Scene } from "../../scene/scene.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, type Choice, checkbox, choicesOf, filePicker, once, selectField } from "../../ui/fields.ts";
import { Part } from "../part.ts";
import { aside, type Form, panesAfterCheck, withoutUnset } from "../storage/aside.ts";
import { finding } from "./finding.ts";
import { gradeTable } from "./grades.ts";

const PRINT_STATEMENTS = {
  "C++": "std::cout << x << ' ' << y << ' ' << g << ' ' << h << ' ' << f << '\\n';",
  Python: "print(x, y, g, h, f)",
  JavaScript: "console.log(x, y, g, h, f);",
};

interface Batch {
  files: File[];
  grades: Grade[];
  /** What they were checked against. */
  basis: string;
  board: Scene["board"];
}

export class CheckPanel extends Part {
  #batch: Batch | undefined;
  #wantsVerdictInView = false;

  get #index(): number {
    return this.shell.session.scene.panes.findIndex((pane) => pane.check);
  }

  get #checked(): PaneSpec | undefined {
    return this.shell.session.scene.panes[this.#index];
  }

  /** Jump Point Search cannot run on terrain. */
  get #methods(): Method[] {
    const { hasTerrain } = this.shell.session.editor;
    const canRun = (method: Method): boolean => !hasTerrain || USUAL_TRAITS[method].successors === "neighbours";
    return METHODS.filter((method) => USUAL_TRAITS[method].isCheckable && canRun(method));
  }

  /** A check that came with another scene must not be shown with this one's text. */
  get #edited(): Partial<Form> {
    const text = this.#checked?.check?.text;
    if (text !== undefined && text !== aside.editedOn) Object.assign(aside, { edited: {}, editedOn: text });
    return aside.edited;
  }

  get #form(): Form {
    const form: Form = {
      text: "",
      kind: "auto",
      algorithm: this.#checked?.algorithm ?? "astar",
      ...this.#checked?.check,
      ...this.#edited,
    };
    return this.#methods.includes(form.algorithm) ? form : { ...form, algorithm: "astar" };
  }

  get #spec(): Checked {
    const { algorithm, axes, ...check } = this.#form;
    return {
      ...(this.#checked ?? this.shell.session.activePane.spec),
      algorithm,
      check: axes ? { ...check, axes } : check,
    };
  }

  get #basis(): string {
    const { start, goal } = this.shell.session.scene;
    const { check, ...spec } = this.#spec;
    return JSON.stringify([
      start,
      goal,
      spec.algorithm,
      check.kind,
      check.axes,
      SETTING_NAMES.map((name) => spec[name]),
    ]);
  }

  /** Takes logs that were chosen, dropped or pasted. */
  async open(files: File[]): Promise<void> {
    const [file] = files;
    if (files.length > 1) return this.#grade(files);
    const text = file && (await this.shell.attempt("open", () => readText(file), file.name));
    if (text === undefined) return;
    this.#edited.text = text;
    this.#run();
  }

  async #grade(files: File[]): Promise<void> {
    const { board, start, goal } = this.shell.session.scene;
    if (this.#checked) this.#stop();
    const basis = this.#basis;
    const spec = this.#spec;
    const grades = await this.shell.attempt("open", (watch) =>
      runJob("gradeFiles", [{ board, start, goal }, spec, files], Infinity, watch),
    );
    if (grades) this.#batch = { files, grades, basis, board: { ...board, values: board.values.slice() } };
    this.#wantsVerdictInView = true;
    this.requestUpdate();
  }

  /** Verdicts on another map or under other options must not stand. */
  get #isBatchCurrent(): boolean {
    const { board } = this.shell.session.scene;
    const then = this.#batch?.board;
    // IndexedDB compares bytes natively, which matters on the largest maps.
    return (
      this.#batch?.basis === this.#basis &&
      then?.width === board.width &&
      indexedDB.cmp(then.values as Uint8Array<ArrayBuffer>, board.values as Uint8Array<ArrayBuffer>) === 0
    );
  }

  #run(settings: Options = {}, ends: Partial<Pick<Scene, "start" | "goal">> = {}): void {
    const { session } = this.shell;
    const spec = { ...this.#spec, ...settings };
    if (!this.#checked) aside.earlier = { panes: session.scene.panes, basis: session.activePane.spec };
    aside.edited = {};
    this.#wantsVerdictInView = true;
    session.apply({ ...ends, panes: checkingPanes(spec) });
    session.point({ active: 0, selected: undefined });
    session.player.seek(Infinity);
  }

  #apply({ algorithm, diagonal, heuristic, costs, terrainCost, start, goal, ...flags }: Hint): void {
    this.#edited.axes = (this.#form.axes ?? 0) | axesOf(flags);
    this.#run(withoutUnset({ algorithm, diagonal, heuristic, costs, terrainCost }), withoutUnset({ start, goal }));
  }

  /** The earlier panes come back, with the options that were changed meanwhile. The text stays in its box. */
  #stop(): void {
    const { session } = this.shell;
    aside.edited = this.#form;
    session.apply({ panes: panesAfterCheck(session.scene.panes) });
  }

  #verdict(): unknown {
    const { session, text } = this.shell;
    const pane = session.player.panes[this.#index];
    const shown = { algorithm: pane?.spec.algorithm, axes: 0, ...pane?.spec.check };
    const isStale = Object.entries(this.#edited).some(([name, value]) => value !== shown[name as keyof Form]);
    if (!pane || isStale) return undefined;
    if (pane.problem) return html`<p role="alert" class="bad">${sayProblem(text, pane.problem)}</p>`;
    if (!pane.report) return html`<p class="note">${text.working}…</p>`;
    return finding(this.shell, pane.report, this.#form.text, (hint) => this.#apply(hint));
  }

  #grades(): unknown {
    const batch = this.#batch;
    if (!batch) return nothing;
    if (!this.#isBatchCurrent)
      return button(this.shell.text.check.grades.again(batch.files.length), () => this.#grade(batch.files));
    return gradeTable(this.shell, batch.grades, (index) => this.open(batch.files.slice(index, index + 1)));
  }

  protected override updated(): void {
    if (this.#wantsVerdictInView) this.closest(".panel")?.scrollTo({ top: 0 });
    this.#wantsVerdictInView = false;
  }

  protected override render(): TemplateResult {
    const { text } = this.shell;
    const { check } = text;
    const form = this.#form;
    const edit = this.changing((changes: Partial<Form>) => Object.assign(this.#edited, changes));
    const methods = this.#methods.map((method): Choice<Method> => [method, text.methods[method]]);
    const verdict = this.#verdict();
    const axes = form.axes ?? 0;
    const axis = (name: keyof typeof AXES): TemplateResult =>
      checkbox(check[name], Boolean(axes & AXES[name]), () => edit({ axes: axes ^ AXES[name] }));
    return html`${verdict ? html`<div class="callout">${verdict}</div>` : this.#batch ? nothing : html`<p class="note">${check.intro}</p>`}
      ${this.#grades()}
      <label class="field">
        <span>${check.output}</span>
        <textarea rows="7" wrap="off" spellcheck="false" placeholder=${"3 4 0 5 5\n4 4 1 4 5\n5 4 2 3 5"} .value=${form.text}
          @input=${(event: Event) => edit({ text: (event.target as HTMLTextAreaElement).value })}></textarea>
      </label>
      <div class="row">
        ${selectField(check.algorithm, methods, form.algorithm, (algorithm) => edit({ algorithm }))}
        ${selectField(check.kind, choicesOf(check.kinds), form.kind, (kind) => edit({ kind }))}
      </div>
      <div class="row">
        ${button(
          check.run,
          once(() => this.#run()),
          "primary",
        )} ${filePicker(check.file, (files) => this.open(files))}
        ${
          this.#checked
            ? button(
                check.stop,
                once(() => this.#stop()),
              )
            : nothing
        }
      </div>
      <details ?open=${axes > 0}><summary>${check.numbering}</summary>${AXIS_NAMES.map(axis)}</details>
      <details>
        <summary>${check.how}</summary>
        <p class="note">${check.howNote}</p>
        ${Object.entries(PRINT_STATEMENTS).map(([language, code]) => html`<p>${language}<br /><code>${code}</code></p>`)}
      </details>`;
  }
}

customElements.define("check-panel", CheckPanel);
