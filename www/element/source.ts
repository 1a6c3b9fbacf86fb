// The scene that an element's attributes and children describe.

import { refuse } from "../engine/problem.ts";
import { sceneFromAttributes } from "../scene/attributes.ts";
import { parseMap, type Scene } from "../scene/scene.ts";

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

export function sceneOfElement(element: Element): Scene {
  return sceneFromAttributes({
    read: (name) => element.getAttribute(name) ?? undefined,
    map: () => typedMapOf(element),
    notes: [...element.querySelectorAll("path-note")].map((note) => [
      note.getAttribute("cell") ?? "",
      [...note.childNodes].map(textOf).join(""),
    ]),
  });
}
