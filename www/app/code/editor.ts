// The code editor: CodeMirror in the page's colours, with the line of an error marked.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { Code } from "../../code/brief.ts";

const LANGUAGES = {
  python: () => [python(), indentUnit.of("    ")],
  javascript: () => [javascript(), indentUnit.of("  ")],
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.operatorKeyword], color: "var(--goal)" },
  { tag: [tags.string, tags.regexp], color: "var(--start)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], color: "var(--accent)" },
]);

/** It marks a change that the student did not type here. */
const fromOutside = Annotation.define<boolean>();

export interface EditorListener {
  onEdit(source: string): void;
  onRun(): void;
}

export class CodeEditor {
  readonly #view: EditorView;

  constructor({ language, source }: Code, label: string, { onEdit, onRun }: EditorListener) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      doc: source,
      extensions: [
        Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
        basicSetup,
        keymap.of([indentWithTab]),
        LANGUAGES[language](),
        syntaxHighlighting(COLOURS),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, lang: "en", tabindex: "0" }),
        // A dropped file replaces the code, which the page does. CodeMirror would insert it as well.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) onEdit(state.doc.toString());
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** The replacement is an undo step of its own. */
  replace(source: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: source };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Takes over what another tab has saved. */
  follow(source: string): void {
    const { doc } = this.#view.state;
    if (source.replace(/\r\n?/g, "\n") === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }

  markError(error: { line: number; message: string } | undefined): void {
    const { state } = this.#view;
    const line = error && state.doc.line(Math.min(error.line, state.doc.lines));
    const from = line && line.to - line.text.trimStart().length;
    const marks = line ? [{ from: from ?? 0, to: line.to, severity: "error" as const, message: error.message }] : [];
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.#view.focus();
  }

  close(): void {
    this.#view.destroy();
  }
}
