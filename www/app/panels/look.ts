// What the map shows. Links, drafts, snippets and pictures keep it.

import { html, nothing, type TemplateResult } from "lit";
import { LAYERS, type Labels, type Layer, labelsOf, shows, USUAL_LAYERS } from "../../scene/look.ts";
import { button, checkbox, choicesOf, selectField } from "../../ui/fields.ts";
import type { App } from "../app.ts";

export function lookFields({ figure, text }: App): TemplateResult {
  const words = text.look;
  const { look = {} } = figure.scene;
  const change = (show: readonly Layer[], labels: Labels): void => {
    const own = `${show}` === `${USUAL_LAYERS}` ? undefined : show;
    figure.dispatch({
      type: "look",
      changes: { show: own, labels: labels === labelsOf({ show: own }) ? undefined : labels },
    });
  };
  const toggle = (layer: Layer, isOn: boolean): void => {
    const show = LAYERS.filter((each) => (each === layer ? isOn : shows(look, each)));
    const labels = labelsOf(look);
    // A picture has larger cells than the page, so the numbers of hidden nodes would turn up only there.
    const hasNodes = show.includes("open") || show.includes("closed");
    change(show, labels === "auto" && !hasNodes ? "none" : labels);
  };
  const isUsual = !look.show && !look.labels;
  return html`<h3>${words.show}</h3>
    <div class="layers">${LAYERS.map((layer) => checkbox(text.layers[layer], shows(look, layer), (isOn) => toggle(layer, isOn)))}</div>
    ${selectField(words.labels, choicesOf(words.labelKinds), labelsOf(look), (labels) => change(look.show ?? USUAL_LAYERS, labels))}
    <p class="note">${words.kept}</p>
    ${isUsual ? nothing : button(words.usual, () => change(USUAL_LAYERS, "auto"))}`;
}
