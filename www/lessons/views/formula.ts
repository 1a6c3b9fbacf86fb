// A formula in TeX, as MathML.

import { type Problem, problemOf } from "../../engine/problem.ts";
import { withTemml } from "../format/formula.ts";

/** A clicker cannot scroll, so a wide formula shrinks to this share of its size before it overflows. */
const SMALLEST = 0.5;

function fit(element: HTMLElement): void {
  element.style.fontSize = "";
  if (element.scrollWidth > element.clientWidth)
    element.style.fontSize = `${Math.max(SMALLEST, element.clientWidth / element.scrollWidth - 0.02)}em`;
}

/** The element shows the TeX itself until the formula is ready, and keeps it if the formula has a mistake. */
export function formula(tex: string, say: (problem: Problem) => string): [element: HTMLElement, ready: Promise<void>] {
  const element = Object.assign(document.createElement("div"), { className: "formula", textContent: tex, tabIndex: 0 });
  const render = async (): Promise<void> => {
    try {
      await withTemml(tex, (temml, options) => temml.render(tex, element, options));
      new ResizeObserver(() => requestAnimationFrame(() => fit(element))).observe(element);
    } catch (error) {
      element.classList.add("mistake");
      element.textContent = `${tex.trim()}\n${say(problemOf(error))}`;
    }
  };
  return [element, render()];
}
