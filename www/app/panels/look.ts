// What the map shows. Links, drafts, snippets and pictures keep it.

import { html, nothing, type TemplateResult } from "lit";
import { LAYERS, type Labels, type Layer, labelsOf, shows, USUAL_LAYERS } from "../../scene/look.ts";
import { button, checkbox, choicesOf, selectField } from "../../ui/fields.ts";
import type { Shell } from "../shell.ts";

export function lookFields({ session, text: { look } }: Shell): TemplateResult {
  const { pointing } = session;
  const change = (show: readonly Layer[], labels: Labels): void => {
    const own = `${show}` === `${USUAL_LAYERS}` ? undefined : show;
    session.point({ show: own, labels: labels === labelsOf({ show: own }) ? undefined : labels });
  };
  const toggle = (layer: Layer, isOn: boolean): void => {
    const show = LAYERS.filter((each) => (each === layer ? isOn : shows(pointing, each)));
    const labels = labelsOf(pointing);
    // A picture has larger cells than the page, so the numbers of hidden nodes would turn up only there.
    const hasNodes = show.includes("open") || show.includes("closed");
    change(show, labels === "auto" && !hasNodes ? "none" : labels);
  };
  const isUsual = !pointing.show && !pointing.labels;
  return html`<h3>${look.show}</h3>
    <div class="layers">${LAYERS.map((layer) => checkbox(look.layers[layer], shows(pointing, layer), (isOn) => toggle(layer, isOn)))}</div>
    ${selectField(look.labels, choicesOf(look.labelKinds), labelsOf(pointing), (labels) => change(pointing.show ?? USUAL_LAYERS, labels))}
    <p class="note">${look.kept}</p>
    ${isUsual ? nothing : button(look.usual, () => change(USUAL_LAYERS, "auto"))}`;
}
