// A lesson's code exercise. It loads only when a lesson has one.

import { html, nothing, type TemplateResult } from "lit";
import type { CodeLanguage } from "../../code/brief.ts";
import { Lab } from "../../code/lab.ts";
import type { CodeInput } from "../../lessons/exercises/task.ts";
import type { Attempt } from "../../lessons/live/attempt.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Choice, filePicker, segments } from "../../ui/fields.ts";
import { labWords } from "./words.ts";
import { type CodeHolder, Workbench } from "./workbench.ts";

class CodeExercise extends Workbench {
  declare attempt: Attempt;
  /** A teacher who opens a student's row has already asked for the test. */
  declare testsAtOnce: boolean | undefined;

  get #input(): CodeInput {
    return this.attempt.task.input as CodeInput;
  }

  protected override get holder(): CodeHolder {
    const { attempt } = this;
    const { language, source } = attempt.code;
    const write = (code: Parameters<Attempt["writeCode"]>[0]): void => {
      attempt.writeCode(code);
      this.requestUpdate();
    };
    return {
      key: `${attempt.savedAs}/${language}`,
      language,
      source,
      starter: this.#input.starters[language] ?? "",
      save: (typed) => write({ language, source: typed }),
      onVerdict: (code, { hasPassed }) => attempt.recordTest(code, hasPassed),
      // Undo must bring the earlier code back, so the file goes through the editor.
      open: (code) => {
        if (code.language in this.#input.starters) attempt.chooseLanguage(code.language);
        this.replaceCode(code.source);
      },
    };
  }

  protected override get labKey(): string {
    return this.attempt.code.language;
  }

  protected override makeLab(): Lab {
    return new Lab(this.#input.brief, this.attempt.task.scene as Scene);
  }

  protected override firstUpdated(): void {
    if (this.testsAtOnce) this.test();
  }

  protected override render(): TemplateResult {
    const words = labWords(this.app);
    const languages = Object.keys(this.#input.starters) as CodeLanguage[];
    const choices = languages.map((name): Choice<CodeLanguage> => [name, words.languages[name]]);
    const choose = this.changing((language: CodeLanguage) => this.attempt.chooseLanguage(language));
    const tools = html`<div class="row centred">
      ${languages.length > 1 ? segments(words.language, choices, this.holder.language, choose) : html`<b>${choices[0]?.[1]}</b>`}
      <span class="gap"></span>${filePicker(words.programs.open, ([file]) => file && this.openFile(file), "plain")}
    </div>`;
    return html`${this.testsAtOnce ? nothing : [this.descriptionView(), tools]} ${this.editorView()} ${this.resultView()}`;
  }
}

customElements.define("code-exercise", CodeExercise);
