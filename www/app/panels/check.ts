// Check my search: paste what a program printed, and see where it first went wrong.

import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { AXES, AXIS_NAMES, axesOf, type Hint, type Printed } from "../../engine/checker.ts";
import { METHODS, type Method, USUAL_TRAITS } from "../../engine/schema.ts";
import type { Options } from "../../engine/types.ts";
import type { CheckedFile } from "../../jobs/checking.ts";
import { runJob } from "../../jobs/client.ts";
import { readText } from "../../jobs/reading.ts";
import { hasTerrain } from "../../scene/board.ts";
import { panesWithCheck } from "../../scene/checking.ts";
import { withoutOwnHeuristic, withoutUnset } from "../../scene/options.ts";
import { type CheckedPane, isChecked, type MapAndEnds, mapOf, type PaneSpec, type Scene } from "../../scene/scene.ts";
import { sayProblem } from "../../text/sentences.ts";
import { button, type Choice, checkbox, choicesOf, filePicker, once, selectField } from "../../ui/fields.ts";
import { AppElement } from "../app-element.ts";
import { keptInTab } from "../storage/tab.ts";
import { finding } from "./finding.ts";
import { gradeTable } from "./grades.ts";
import { setPredicting } from "./prediction.ts";

const PRINT_STATEMENTS = {
  "C++": "std::cout << x << ' ' << y << ' ' << g << ' ' << h << ' ' << f << '\\n';",
  Python: "print(x, y, g, h, f)",
  JavaScript: "console.log(x, y, g, h, f);",
};

type Form = Printed & { algorithm: Method; hasOwnHeuristic: boolean };

/** The fields that differ from what is checked, and the checked text on which those edits were made. */
const typed = keptInTab<{ edited: Partial<Form>; editedOn?: string }>("check", { edited: {} });

function formOf(pane: PaneSpec | undefined): Form {
  const { algorithm = "astar", heuristic, check } = pane ?? {};
  return { text: "", kind: "auto", axes: 0, algorithm, hasOwnHeuristic: heuristic === "own", ...check };
}

/** What many logs are checked against. */
interface Conditions {
  map: MapAndEnds;
  pane: CheckedPane;
}

export class CheckPanel extends AppElement {
  #batch: { files: File[]; grades: CheckedFile[]; conditions: Conditions } | undefined;
  #wantsResultInView = false;

  get #checked(): CheckedPane | undefined {
    return this.app.figure.scene.panes.find(isChecked);
  }

  /** Of the kinds of Jump Point Search, only the plain one runs on terrain. */
  get #methods(): Method[] {
    const isUniform = !hasTerrain(this.app.figure.scene.board);
    const canRun = (method: Method): boolean =>
      isUniform || method === "jps" || USUAL_TRAITS[method].successors === "neighbours";
    return METHODS.filter((method) => USUAL_TRAITS[method].isCheckable && canRun(method));
  }

  /** A check that came with another scene must not be shown with this one's text. */
  get #edited(): Partial<Form> {
    return [undefined, typed.editedOn].includes(this.#checked?.check.text) ? typed.edited : {};
  }

  get #form(): Form {
    const form = { ...formOf(this.#checked), ...this.#edited };
    return this.#methods.includes(form.algorithm) ? form : { ...form, algorithm: "astar" };
  }

  get #pane(): CheckedPane {
    const { algorithm, hasOwnHeuristic, axes, ...check } = this.#form;
    const usual = withoutOwnHeuristic(this.#checked ?? this.app.figure.player.activePane.spec);
    const options: PaneSpec = hasOwnHeuristic ? { ...usual, heuristic: "own" } : usual;
    return { ...options, algorithm, check: axes ? { ...check, axes } : check };
  }

  get #conditions(): Conditions {
    const pane = this.#pane;
    return { map: mapOf(this.app.figure.scene), pane: { ...pane, check: { ...pane.check, text: "" } } };
  }

  #edit(changes: Partial<Form>): void {
    Object.assign(typed, { edited: { ...this.#edited, ...changes }, editedOn: this.#checked?.check.text });
    this.requestUpdate();
  }

  /** Takes logs that were chosen, dropped or pasted. */
  async open(files: File[]): Promise<void> {
    const [file] = files;
    if (files.length > 1) return this.#grade(files);
    const text = file && (await this.app.runTask("open", () => readText(file), file.name));
    if (text === undefined) return;
    this.#edit({ text });
    this.#run();
  }

  async #grade(files: File[]): Promise<void> {
    const conditions = this.#conditions;
    const grades = await this.app.runTask("open", (watch) =>
      runJob("gradeFiles", [conditions.map, conditions.pane, files], Infinity, watch),
    );
    if (grades) this.#batch = { files, grades, conditions };
    this.#wantsResultInView = true;
    this.requestUpdate();
  }

  /** The check gets a pane of its own, before the user's panes. */
  #run(options: Options = {}, ends: Partial<Pick<Scene, "start" | "goal">> = {}): void {
    const { figure } = this.app;
    const panes = panesWithCheck(figure.scene, { ...this.#pane, ...options });
    typed.edited = {};
    this.#wantsResultInView = true;
    this.requestUpdate();
    setPredicting(this.app, false);
    figure.dispatch({ type: "edit", changes: { ...ends, panes }, isDestructive: Boolean(ends.start ?? ends.goal) });
    figure.dispatch({ type: "ui", changes: { active: 0 } });
    figure.dispatch({ type: "look", changes: { select: undefined } });
    figure.player.seek(Infinity);
  }

  #apply({ algorithm, diagonal, heuristic, costs, terrainCost, start, goal, dropsNumbering, ...flags }: Hint): void {
    this.#edit({ axes: (dropsNumbering ? 0 : (this.#form.axes ?? 0)) | axesOf(flags) });
    this.#run(withoutUnset({ algorithm, diagonal, heuristic, costs, terrainCost }), withoutUnset({ start, goal }));
  }

  /** The text stays in its box. */
  #stop(): void {
    const { figure } = this.app;
    this.#edit(this.#form);
    figure.dispatch({ type: "edit", changes: { panes: panesWithCheck(figure.scene, undefined) } });
  }

  #result(): unknown {
    const { figure, text } = this.app;
    const pane = figure.player.panes.find(({ spec }) => spec.check);
    const shown = formOf(pane?.spec);
    const isStale = Object.entries(this.#edited).some(([name, value]) => value !== shown[name as keyof Form]);
    if (!pane || isStale) return undefined;
    if (pane.problem?.code === "needs-kind") return this.#askForKind(sayProblem(text, pane.problem));
    if (pane.problem) return html`<p role="alert" class="bad">${sayProblem(text, pane.problem)}</p>`;
    if (!pane.report) return html`<p class="note">${text.working}…</p>`;
    return finding(this.app, pane.report, this.#form.text, (hint) => this.#apply(hint));
  }

  #askForKind(question: string): TemplateResult {
    const answer = (kind: "path" | "log"): TemplateResult =>
      button(this.app.text.check.kinds[kind], () => {
        this.#edit({ kind });
        this.#run();
      });
    return html`<p role="alert" class="caution">${question}</p><div class="row">${answer("path")} ${answer("log")}</div>`;
  }

  #grades(): unknown {
    const batch = this.#batch;
    if (!batch) return nothing;
    // Results for another map or for other options must not stand.
    if (!dequal(batch.conditions, this.#conditions))
      return button(this.app.text.check.grades.again(batch.files.length), () => this.#grade(batch.files));
    return gradeTable(this.app, batch.grades, (index) => this.open(batch.files.slice(index, index + 1)));
  }

  protected override updated(): void {
    if (this.#wantsResultInView) this.closest(".panel")?.scrollTo({ top: 0 });
    this.#wantsResultInView = false;
  }

  protected override render(): TemplateResult {
    const { text } = this.app;
    const { check } = text;
    const form = this.#form;
    const edit = (changes: Partial<Form>): void => this.#edit(changes);
    const methods = this.#methods.map((method): Choice<Method> => [method, text.methods[method]]);
    const result = this.#result();
    const axes = form.axes ?? 0;
    const axis = (name: keyof typeof AXES): TemplateResult =>
      checkbox(check[name], Boolean(axes & AXES[name]), () => edit({ axes: axes ^ AXES[name] }));
    return html`${result ? html`<div class="callout">${result}</div>` : this.#batch ? nothing : html`<p class="note">${check.intro}</p>`}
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
      ${checkbox(check.ownHeuristic, form.hasOwnHeuristic, (hasOwnHeuristic) => edit({ hasOwnHeuristic }))}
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
      </details>
      <a href="#code/program">${check.inPage}</a>`;
  }
}

customElements.define("check-panel", CheckPanel);
