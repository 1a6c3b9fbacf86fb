// The scene that an element's attributes and children describe.

import { dequal } from "dequal";
import { refuse, refuseValue } from "../engine/problem.ts";
import type { Figure } from "../player/figure.ts";
import { sceneFromAttributes } from "../scene/attributes.ts";
import type { Look } from "../scene/look.ts";
import { goalsOf, parseMap, type Scene, sceneOf } from "../scene/scene.ts";
import { pick } from "../store/state.ts";
import { type FigureElement, figureNamed } from "./linking.ts";

/** Editors end a line with a break, or put it in a block of its own. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.localName === "path-note") return "";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches("br, p, div") ? `\n${text}` : text;
}

function typedMapOf(element: Element): Scene {
  const typed = textOf(element.querySelector("pre") ?? element);
  // A `<pre>` ends the paragraph around it, and the element with it.
  if (!typed.trim() && element.parentElement?.localName === "p") refuse({ code: "in-paragraph" });
  return parseMap(typed);
}

/** The figure at the end of a chain of `like` attributes. It gives nothing for an element that has no `like`. */
export function mapOwnerOf(element: Element): FigureElement | undefined {
  const chain: FigureElement[] = [];
  for (let id = element.getAttribute("like"); id; id = chain.at(-1)?.getAttribute("like") ?? null) {
    const next = figureNamed(element, id);
    if (!next) refuse({ code: "no-figure", name: "like", id });
    if (next === element || chain.includes(next)) refuseValue("like", "the id of a figure that has a map of its own");
    chain.push(next);
  }
  return chain.at(-1);
}

/** With an `owner`, the element has that figure's map and endpoints. */
export function sceneOfElement(element: Element, owner?: Figure): Scene {
  const shared = (): Scene | undefined => {
    if (!owner) return undefined;
    const { board, start, network } = owner.original;
    return { ...sceneOf(board, start, ...goalsOf(owner.original)), network };
  };
  return sceneFromAttributes({
    read: (name) => element.getAttribute(name) ?? undefined,
    map: () => shared() ?? typedMapOf(element),
    notes: [...element.querySelectorAll("path-note")].map((note) => [
      note.getAttribute("cell") ?? "",
      [...note.childNodes].map(textOf).join(""),
    ]),
  });
}

/** Applies what the author has changed between two readings of the attributes. The reader's edits and step stay. */
export function applyDifferences(figure: Figure, before: Scene, after: Scene): void {
  const differing = <Type extends object>(old: Type, now: Type, keys: (keyof Type)[]): Partial<Type> =>
    pick(
      now,
      keys.filter((key) => !dequal(old[key], now[key])),
    );
  const { look: oldLook = {} } = before;
  const { look = {} } = after;
  figure.revise(differing(before, after, ["title", "panes", "isFlood", "findsNearest", "walk", "network"]));
  figure.dispatch({ type: "look", changes: differing(oldLook, look, Object.keys(look) as (keyof Look)[]) });
  if (!dequal(before.position, after.position)) figure.dispatch({ type: "seek", position: after.position });
}
